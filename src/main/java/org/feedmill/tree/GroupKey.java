package org.feedmill.tree;

import java.util.List;
import org.feedmill.expression.Evaluator;
import org.feedmill.expression.Expression;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Value;
import org.feedmill.value.ValueKeys;
import org.jspecify.annotations.Nullable;

/** The values that part an aggregate's records into groups. With none, they are all one group. */
record GroupKey(List<Expression> parts) {
    static final GroupKey NONE = new GroupKey(List.of());

    /** Gives text that is equal for two rows just when their parts are, or null if one is faulty. */
    interface Reader {
        @Nullable
        String read();
    }

    Reader bind(Value[] row) {
        if (parts.isEmpty()) {
            return () -> "";
        }
        Evaluator[] evaluators = Expression.bindAll(parts, row);
        ByteSink key = new ByteSink();
        return () -> {
            key.resize(0);
            for (int i = 0; i < evaluators.length; i++) {
                Value value = evaluators[i].get();
                if (value.isFaulty()) {
                    return null;
                }
                ValueKeys.write(parts.get(i).typeOrText(), value, key);
            }
            return ValueKeys.asText(key);
        };
    }
}
