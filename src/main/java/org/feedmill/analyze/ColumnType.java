package org.feedmill.analyze;

import org.feedmill.Type;
import org.feedmill.config.Refusal;
import org.feedmill.config.Setting;
import org.feedmill.value.Value;

/** A type with the options that one column gives it. It is immutable. */
public interface ColumnType {

    Type type();

    /** An analyzer that notes in the clues what its cells prove, and asks them how to read a doubtful one. */
    Analyzer analyzer(Clues clues);

    /** The type that reads this text in a template, where the JSON form holds whatever the file's conventions are. */
    default ColumnType forLiteral(String text) {
        return this;
    }

    /** The value of a setting such as {@code default} or {@code min}. */
    default Value literal(Setting setting) {
        String text = setting.text();
        Clues clues = new Clues();
        Value value = new Value();
        Problem problem;
        try {
            problem = forLiteral(text).analyzer(clues).read(Cell.of(text), value);
        } catch (Refusal _) {
            throw setting.expected("a number with no more digits than limits.digits allows");
        }
        if (problem != null) {
            throw setting.expected(problem.expected());
        }
        if (clues.doubt() != null || clues.shortYear() != null) {
            throw setting.expected("a value with only one reading, such as 1234.5 or 2024-01-31");
        }
        return value;
    }

    /** False if it is an enum, and the text is not exactly one of its values. */
    default boolean admits(String text) {
        return true;
    }
}
