package org.feedmill.parse;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.function.Function;
import org.feedmill.Type;
import org.feedmill.expression.Expression;
import org.feedmill.tree.Tree;
import org.feedmill.tree.Variable;
import org.feedmill.value.JavaValues;
import org.feedmill.value.Value;

/**
 * What expressions know of every file: {@code file.name}, {@code file.importId} and {@code file.received}.
 *
 * @param name with no folder
 */
public record FileFacts(String name, String importId, Instant received) {

    public static void declare(Tree tree) {
        declare(tree, "name", Type.TEXT);
        declare(tree, "importId", Type.TEXT);
        declare(tree, "received", Type.DATETIME);
    }

    private static void declare(Tree tree, String name, Type type) {
        int slot = tree.slots().next();
        tree.file().columns().put(name, new Variable(name, slot, Expression.slot(type, slot), tree.file(), null));
    }

    /** A new row of slots, with these facts in it. */
    public Value[] newRow(Tree tree) {
        Value[] row = Value.row(tree.slots().count());
        Function<String, Value> slot =
                fact -> row[requireNonNull(tree.file().columns().get(fact)).slot()];
        slot.apply("name").setText(name);
        slot.apply("importId").setText(importId);
        JavaValues.setTemporal(received.atOffset(ZoneOffset.UTC), slot.apply("received"));
        return row;
    }
}
