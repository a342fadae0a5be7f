package org.feedmill.convert;

import java.util.List;
import java.util.function.Predicate;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.Type;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.tree.Variable;
import org.feedmill.value.Faults;
import org.feedmill.value.Spellings;
import org.feedmill.value.Value;
import org.feedmill.value.ValueOrder;
import org.feedmill.value.ValueText;

/** Turns "our side, their side and which way" into a source and a target. */
record DirectionRule(String wayName, int way, Predicate<Value> isIncoming, int self, int other, int source, int target)
        implements Rule {

    static void compile(Section rule, Scope scope) {
        List<Setting> results = Rules.results(rule, List.of("source", "target"));
        Variable way = scope.single(rule.get("direction"));
        Variable self = scope.single(rule.get("self"));
        Variable other = scope.get(rule.get("other"), self.type());
        scope.add(new DirectionRule(
                scope.origin(way),
                way.slot(),
                incomingTest(rule.get("incoming"), way),
                self.slot(),
                other.slot(),
                scope.define(results.get(0).text(), self.type(), self, other).slot(),
                scope.define(results.get(1).text(), self.type(), self, other).slot()));
    }

    private static Predicate<Value> incomingTest(Setting incoming, Variable way) {
        Value wanted = way.column().literal(incoming);
        if (way.type() != Type.TEXT) {
            return value -> ValueOrder.compare(way.type(), value, wanted) == 0;
        }
        // If letter case counted, a sender's IN would quietly turn the call around.
        Spellings spelling = Spellings.of(ValueText.of(Type.TEXT, wanted));
        return value -> spelling.find(value.bytes(), value.start(), value.end()) != Spellings.NONE;
    }

    @Override
    public Runnable bind(Value[] row, Faults faults) {
        return () -> apply(row, faults);
    }

    private void apply(Value[] row, Faults faults) {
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
