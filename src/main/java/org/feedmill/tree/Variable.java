package org.feedmill.tree;

import java.util.List;
import java.util.Objects;
import org.feedmill.Type;
import org.feedmill.analyze.ColumnType;
import org.feedmill.analyze.ColumnTypes;
import org.feedmill.expression.Expression;
import org.feedmill.value.Field;
import org.jspecify.annotations.Nullable;

/**
 * A column or field that rules and expressions can name, and the slot that holds it.
 *
 * @param value reads the slot
 * @param owner the record that has it; null for a field that a rule sets, and for a raw cell
 * @param items the kind of its items, if it is a list
 */
public record Variable(
        String name,
        int slot,
        Expression value,
        @Nullable Kind owner,
        @Nullable Kind items) {

    public static Variable of(String name, int slot, ColumnType column, @Nullable Kind owner) {
        return new Variable(name, slot, Expression.slot(column.type(), slot).spelledAs(column), owner, null);
    }

    public Type type() {
        return value.typeOrText();
    }

    /** The type that reads a template's spelling of its values. It must not be a list. */
    public ColumnType column() {
        return Objects.requireNonNullElseGet(value.column(), () -> ColumnTypes.plain(type()));
    }

    public Field asField(String fieldName) {
        if (items == null) {
            return new Field(fieldName, slot, type());
        }
        List<Field> item = items.columns().values().stream()
                .map(column -> column.asField(column.name))
                .toList();
        return new Field(fieldName, slot, Type.LIST, Type.LIST, null, item, items.sort() == Kind.Sort.GROUP);
    }
}
