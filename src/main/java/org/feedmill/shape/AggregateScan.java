package org.feedmill.shape;

import java.util.List;
import java.util.function.LongConsumer;
import org.feedmill.Stage;
import org.feedmill.expression.EvaluationFault;
import org.feedmill.expression.Evaluator;
import org.feedmill.expression.Expression;
import org.feedmill.expression.ExpressionText;
import org.feedmill.expression.Fold;
import org.feedmill.expression.Folds;
import org.feedmill.spill.KeyIndex;
import org.feedmill.spill.RowStore;
import org.feedmill.spill.StoredRowEncoder;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Field;
import org.feedmill.value.Value;

/**
 * Works an aggregate out by going through its rows. The result of many rows is remembered, so that each of those rows can ask
 * for it at no cost.
 *
 * @param inputs the values at hand that the result depends on
 */
record AggregateScan(
        Level level, Expression value, Folds folds, List<Field> inputs, Field result, ExpressionText source) {
    private static final int WORTH_REMEMBERING = 16;

    Evaluator bind(Run run) {
        return new Bound(run);
    }

    private final class Bound implements Evaluator {
        private final Run run;
        private final Evaluator ofRow;
        private final Runnable loop;
        private final Value shown;
        private final ByteSink bytes = new ByteSink();
        private final StoredRowEncoder inputEncoder;
        private final StoredRowEncoder resultEncoder;
        private final KeyIndex known;
        private final RowStore results;
        private final LongConsumer loader;
        private Fold fold = folds.maker().get();
        private long held;
        private long rows;
        private long allRows;

        Bound(Run run) {
            this.run = run;
            this.ofRow = run.guarded(value, source.text());
            this.loop = level.loop(run, this::add);
            this.shown = run.row()[result.slot()];
            this.inputEncoder = new StoredRowEncoder(inputs, run.row());
            this.resultEncoder = new StoredRowEncoder(List.of(result), run.row());
            this.known = new KeyIndex(run.space());
            this.results = new RowStore(run.space(), List.of(result));
            this.loader = results.loader(List.of(result), run.row());
        }

        private void add() {
            rows++;
            held += fold.add(ofRow.get());
            if (held > source.limits().held()) {
                throw source.limits().joinsTooMuch(source.text());
            }
        }

        @Override
        public Value get() {
            run.noteAggregate();
            long address = results.end() == 0 ? KeyIndex.ABSENT : known.get(encoded(inputEncoder), 0, bytes.size());
            if (address != KeyIndex.ABSENT) {
                loader.accept(address);
                return shown;
            }
            fold = folds.maker().get();
            held = 0;
            rows = 0;
            loop.run();
            fold.show(shown);
            if (shown.isFaulty()) {
                throw new EvaluationFault("it mixes times with and without an offset, or is too long a duration");
            }
            if (rows > WORTH_REMEMBERING && level instanceof RowLevel of) {
                requireLinear(of);
                known.putIfAbsent(encoded(inputEncoder), 0, bytes.size(), results.end());
                results.write(encoded(resultEncoder), 0, bytes.size());
            }
            return shown;
        }

        private void requireLinear(RowLevel of) {
            allRows += rows;
            if (rows > source.limits().compared() && run.isManyRounds(allRows, of)) {
                Run.Origin origin = run.origin();
                throw source.limits().comparesTooMany(origin == null ? 0 : origin.line(), Stage.OUTPUT, source.text());
            }
        }

        private byte[] encoded(StoredRowEncoder encoder) {
            bytes.resize(0);
            encoder.encode(bytes);
            return bytes.bytes();
        }
    }
}
