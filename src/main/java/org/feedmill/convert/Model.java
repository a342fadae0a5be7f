package org.feedmill.convert;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.analyze.ColumnTypes;
import org.feedmill.config.Setting;
import org.feedmill.value.Faults;
import org.feedmill.value.Field;
import org.feedmill.value.Type;

/** A domain model: the fields that a dataset has, whatever file it came from. */
record Model(String name, List<Member> members) {

    record Member(String name, Type type, boolean required) {}

    private static final Map<String, Model> BUILT_IN = Stream.of(
                    new Model(
                            "connection",
                            List.of(
                                    new Member("source", Type.TEXT, true),
                                    new Member("target", Type.TEXT, true),
                                    new Member("at", Type.DATETIME, true),
                                    new Member("duration", Type.DURATION, false),
                                    new Member("amount", Type.DECIMAL, false),
                                    new Member("kind", Type.TEXT, false))),
                    new Model(
                            "transaction",
                            List.of(
                                    new Member("date", Type.DATE, true),
                                    new Member("amount", Type.DECIMAL, true),
                                    new Member("currency", Type.TEXT, false),
                                    new Member("account", Type.TEXT, false),
                                    new Member("counterparty", Type.TEXT, false),
                                    new Member("description", Type.TEXT, false))))
            .collect(Collectors.toUnmodifiableMap(Model::name, model -> model));

    static Model read(Setting setting) {
        return setting.choice(BUILT_IN);
    }

    Map<String, Type> types() {
        return members.stream().collect(Collectors.toMap(Member::name, Member::type));
    }

    /** Finds each field's source in the scope, and adds a rule for each field that is required. */
    List<Field> bind(Setting at, Scope scope, List<Rule> rules) {
        List<Field> fields = new ArrayList<>();
        for (Member member : members) {
            Scope.Slot slot = scope.slots().get(member.name);
            if (slot == null && member.required) {
                throw at.error("the model '" + name + "' requires the field '" + member.name
                        + "'. Name a column so, or add a rule that sets it.");
            }
            if (slot == null) {
                slot = scope.define(member.name, ColumnTypes.plain(member.type));
            }
            if (!widensTo(slot.type(), member.type)) {
                throw at.error("the field '" + member.name + "' of the model '" + name + "' has type "
                        + member.type.label() + ", but '" + slot.origin() + "' has type "
                        + slot.type().label() + ". Give it type " + member.type.label() + ".");
            }
            if (member.required) {
                rules.add(requirement(member.name, slot));
            }
            fields.add(new Field(member.name, slot.index(), slot.type(), member.type));
        }
        return fields;
    }

    private static boolean widensTo(Type held, Type declared) {
        return held == declared || declared == Type.TEXT || (held == Type.INTEGER && declared == Type.DECIMAL);
    }

    private Rule requirement(String field, Scope.Slot slot) {
        int index = slot.index();
        String message =
                "The model '" + name + "' requires '" + field + "', but it is empty. Fill in '" + slot.origin() + "'.";
        return (row, faults) -> {
            if (row[index].isNull()) {
                faults.add(Faults.LAST, field, null, Stage.CONVERT, ErrorCode.MISSING_VALUE, message);
            }
        };
    }
}
