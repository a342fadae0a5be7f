package org.feedmill.expression;

/** What an expression's names and aggregates stand for where it is written. */
public interface Environment {
    Expression name(Syntax.Name name, Compiler compiler);

    /** Whether this names records or a list, which tells the aggregate {@code join} from the plain one. */
    boolean namesRecords(Syntax syntax, Compiler compiler);

    Expression aggregate(Syntax.Call call, Compiler compiler);

    /** The line of the record at hand. */
    Expression line();
}
