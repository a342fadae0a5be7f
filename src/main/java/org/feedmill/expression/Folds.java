package org.feedmill.expression;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.feedmill.Type;
import org.feedmill.value.Items;
import org.feedmill.value.JavaValues;
import org.feedmill.value.Sum;
import org.feedmill.value.Value;
import org.feedmill.value.ValueOrder;
import org.jspecify.annotations.Nullable;

/** An aggregate function that is applied to one type of value: the type of its result, and a maker of its folds. */
public record Folds(Type type, Supplier<Fold> maker) {
    static final Set<String> NAMES = Set.of("count", "sum", "min", "max", "first");

    /** Checks the call, whose last argument has been compiled as the value of each record. */
    public static Folds of(Syntax.Call call, Expression value, Compiler compiler) {
        Type type = value.typeOrText();
        return switch (call.function()) {
            case "count" -> new Folds(Type.INTEGER, Count::new);
            case "sum" ->
                sum(new Arguments(compiler, "sum", List.of(value))
                        .get(0, Type.INTEGER, Type.DECIMAL, Type.DURATION)
                        .typeOrText());
            case "min" -> new Folds(type, () -> new Pick(type, -1));
            case "max" -> new Folds(type, () -> new Pick(type, 1));
            case "first" -> first(type);
            default -> {
                Value separator = new Value();
                separator.setText(new Arguments(
                                compiler,
                                "join",
                                List.of(compiler.compile(call.arguments().get(0))))
                        .literal(0, "separator"));
                yield new Folds(Type.TEXT, () -> new Join(separator, type));
            }
        };
    }

    public static Folds first(Type type) {
        return new Folds(type, () -> new Pick(type, 0));
    }

    public static Folds sum(Type type) {
        return new Folds(type, () -> new Total(type));
    }

    /** Makes one list of the lists that it is given, whose items are saved from these slots. */
    public static Folds collecting(int[] slots) {
        return new Folds(Type.LIST, () -> new Collection(slots));
    }

    private static final class Count extends Fold {
        private long count;

        @Override
        protected long addPresent(Value value) {
            count++;
            return 0;
        }

        @Override
        protected long addResult(Value partial) {
            count += partial.number();
            return 0;
        }

        @Override
        protected void showSound(Value into) {
            into.setInteger(count);
        }
    }

    private static final class Total extends Fold {
        private final Type type;
        private final Sum sum = new Sum();

        Total(Type type) {
            this.type = type;
        }

        @Override
        protected long addPresent(Value value) {
            sum.add(type, value);
            return 0;
        }

        @Override
        protected void showSound(Value into) {
            if (type != Type.DURATION) {
                into.set(sum.value());
            } else if (!JavaValues.setSeconds(sum.total(), into)) {
                into.setFaulty();
            }
        }
    }

    /** Keeps the least, the greatest or, with no side to favour, the first value. */
    private static final class Pick extends Fold {
        private final Type type;
        private final int side;
        private @Nullable Value picked;

        Pick(Type type, int side) {
            this.type = type;
            this.side = side;
        }

        @Override
        protected long addPresent(Value value) {
            if (picked != null
                    && side != 0
                    && (picked.offset() == Value.NO_OFFSET) != (value.offset() == Value.NO_OFFSET)) {
                spoil();
            }
            if (picked != null && (side == 0 || Integer.signum(ValueOrder.compare(type, value, picked)) != side)) {
                return 0;
            }
            long before = picked == null ? 0 : picked.heapSize();
            picked = value.detached();
            return picked.heapSize() - before;
        }

        @Override
        protected boolean isSettled() {
            return side == 0 && picked != null;
        }

        @Override
        protected void showSound(Value into) {
            if (picked == null) {
                into.setNull();
            } else {
                into.set(picked);
            }
        }
    }

    private static final class Join extends Fold {
        private final Value separator;
        private final Type type;
        private final JoinedText text = new JoinedText();

        Join(Value separator, Type type) {
            this.separator = separator;
            this.type = type;
        }

        @Override
        protected long addPresent(Value value) {
            return text.add(separator, type, value);
        }

        @Override
        protected long addResult(Value partial) {
            return text.add(separator, Type.TEXT, partial);
        }

        @Override
        protected void showSound(Value into) {
            text.show(into);
        }
    }

    private static final class Collection extends Fold {
        private final Items items;

        Collection(int[] slots) {
            this.items = new Items(slots);
        }

        @Override
        protected long addPresent(Value list) {
            return items.addDetached(list);
        }

        @Override
        protected void showSound(Value into) {
            into.setList(items, 0, items.size());
        }
    }
}
