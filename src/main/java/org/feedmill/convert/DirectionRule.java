package org.feedmill.convert;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.analyze.ColumnType;
import org.feedmill.analyze.ColumnTypes;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.value.Faults;
import org.feedmill.value.Spellings;
import org.feedmill.value.Type;
import org.feedmill.value.Value;
import org.feedmill.value.ValueOrder;
import org.feedmill.value.ValueText;

/** Turns "our side, their side and which way" into a source and a target. */
record DirectionRule(String wayName, int way, Predicate<Value> isIncoming, int self, int other, int source, int target)
        implements Rule {

    static Optional<Rule> compile(Section rule, Scope scope) {
        List<Setting> results = Rules.pair(rule.get("set"), "[source, target]");
        if (results.get(0).text().equals(results.get(1).text())) {
            throw rule.get("set").error("'set' takes two different names here.");
        }
        Scope.Slot way = scope.get(rule.get("direction"));
        Scope.Slot self = scope.get(rule.get("self"));
        Scope.Slot other = scope.get(rule.get("other"), self.type());
        ColumnType type = ColumnTypes.plain(self.type());
        return Optional.of(new DirectionRule(
                way.origin(),
                way.index(),
                incomingTest(rule.get("incoming"), way),
                self.index(),
                other.index(),
                scope.define(results.get(0).text(), type, self, other).index(),
                scope.define(results.get(1).text(), type, self, other).index()));
    }

    private static Predicate<Value> incomingTest(Setting incoming, Scope.Slot way) {
        Value wanted = way.column().literal(incoming);
        if (way.type() != Type.TEXT) {
            return value -> ValueOrder.compare(way.type(), value, wanted) == 0;
        }
        // If letter case counted, a sender's IN would quietly turn the call around.
        Spellings spelling = Spellings.of(ValueText.of(Type.TEXT, wanted));
        return value -> spelling.find(value.bytes(), value.start(), value.end()) != Spellings.NONE;
    }

    @Override
    public void apply(Value[] row, Faults faults) {
        if (row[way].isPresent()) {
            boolean incoming = isIncoming.test(row[way]);
            row[source].set(row[incoming ? other : self]);
            row[target].set(row[incoming ? self : other]);
            return;
        }
        row[source].setFaulty();
        row[target].setFaulty();
        if (row[way].isNull()) {
            faults.add(
                    Faults.LAST,
                    wayName,
                    null,
                    Stage.CONVERT,
                    ErrorCode.MISSING_VALUE,
                    "Expected a direction, but '" + wayName + "' is empty. Fill it in, or give the column a default.");
        }
    }
}
