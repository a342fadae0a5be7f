package org.feedmill.convert;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.Type;
import org.feedmill.config.Setting;
import org.feedmill.spi.ModelPlugin;
import org.feedmill.tree.Variable;
import org.feedmill.value.Faults;
import org.feedmill.value.Field;
import org.feedmill.value.Value;
import org.feedmill.value.ValueFormat;

/**
 * A domain model: the fields that a dataset has, whatever file it came from.
 *
 * @param label what messages call it
 * @param untyped the fields that may take a list, since nobody has said that they are text
 */
record Model(String label, List<ModelPlugin.ModelField> members, Set<String> untyped) {

    /** The types that a rule's stated values take. */
    Map<String, Type> types() {
        return members.stream()
                .filter(member -> member.type() != Type.LIST)
                .collect(Collectors.toMap(ModelPlugin.ModelField::name, ModelPlugin.ModelField::type));
    }

    /** Finds each field's source in the scope, and adds a rule for each field that is required. */
    List<Field> bind(Setting at, Scope scope) {
        List<Field> fields = new ArrayList<>();
        for (ModelPlugin.ModelField member : members) {
            String name = member.name();
            Variable source = scope.fields().get(name);
            if (source == null && member.isRequired()) {
                throw at.error(
                        label + " requires the field '" + name + "'. Name a column so, or add a rule that sets it.");
            }
            source = source != null ? source : scope.define(name, member.type());
            Type type = source.type() == Type.LIST && untyped.contains(name) ? Type.LIST : member.type();
            if (!widensTo(source.type(), type)) {
                throw at.error("the field '" + name + "' of " + label + " has type " + type.label() + ", but '"
                        + scope.origin(source) + "' has type " + source.type().label() + ". Give it type "
                        + type.label() + ".");
            }
            if (member.isRequired()) {
                scope.add(requirement(name, source, scope.origin(source)));
            }
            String format = member.format();
            fields.add(source.asField(name).shownAs(type, format == null ? null : new ValueFormat(type, format)));
        }
        return fields;
    }

    private static boolean widensTo(Type held, Type declared) {
        return held == declared
                || (declared == Type.TEXT && held != Type.LIST)
                || (held == Type.INTEGER && declared == Type.DECIMAL);
    }

    private Rule requirement(String field, Variable source, String origin) {
        String message = "Expected a value, since " + label + " requires '" + field + "', but it is empty. Fill in '"
                + origin + "'.";
        boolean hasLength = source.type() == Type.TEXT || source.type() == Type.LIST;
        return (row, faults) -> {
            Value value = row[source.slot()];
            return () -> {
                if (value.isNull() || (hasLength && value.isPresent() && value.start() == value.end())) {
                    faults.add(Faults.LAST, field, null, Stage.CONVERT, ErrorCode.MISSING_VALUE, message);
                }
            };
        };
    }
}
