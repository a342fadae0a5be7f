package org.feedmill.tree;

import java.util.List;
import org.feedmill.Stage;
import org.feedmill.expression.Evaluator;
import org.feedmill.expression.Expression;
import org.feedmill.expression.ExpressionText;
import org.feedmill.expression.Fold;
import org.feedmill.expression.Folds;
import org.feedmill.value.Value;

/**
 * An aggregate that goes through the items of a list, or through records that were kept for it.
 *
 * @param line the line of the row that uses it
 * @param lists the slots of the lists to go through, each inside the one before
 * @param value what each item gives
 * @param hasManyUsers whether many rows may ask about the same items
 */
@SuppressWarnings("ArrayRecordComponent")
record Scan(
        ExpressionText source,
        Expression line,
        List<Element.Hoisted> hoisted,
        int[] lists,
        Expression value,
        Folds folds,
        boolean hasManyUsers) {

    Evaluator bind(Value[] row) {
        return new Scanner(row);
    }

    private final class Scanner implements Evaluator {
        private final Value[] row;
        private final Evaluator[] ofUser;
        private final Evaluator ofItem;
        private final Evaluator ofLine;
        private final ItemLoop loop;
        private final Value lastList = new Value();
        private final Value result = new Value();
        private Fold fold = folds.maker().get();
        private long itemsLeft;

        Scanner(Value[] row) {
            this.row = row;
            this.ofUser = Expression.bindAll(
                    hoisted.stream().map(Element.Hoisted::value).toList(), row);
            this.ofItem = value.bind(row);
            this.ofLine = line.bind(row);
            this.loop = new ItemLoop(row, lists, this::addItem);
        }

        @Override
        public Value get() {
            // Each item of a list may ask for the same total of it.
            if (ofUser.length == 0 && lastList.isSameList(row[lists[0]])) {
                return result;
            }
            for (int i = 0; i < ofUser.length; i++) {
                row[hoisted.get(i).slot()].set(ofUser[i].get());
            }
            lastList.setNull();
            fold = folds.maker().get();
            itemsLeft = hasManyUsers && ofUser.length > 0 ? source.limits().compared() : Long.MAX_VALUE;
            if (loop.run()) {
                fold.show(result);
            } else {
                result.setFaulty();
            }
            lastList.set(row[lists[0]]);
            return result;
        }

        private void addItem() {
            if (--itemsLeft < 0) {
                throw source.limits().comparesTooMany(ofLine.get().number(), Stage.CONVERT, source.text());
            }
            fold.add(ofItem.get());
        }
    }
}
