package org.feedmill.expression;

import org.feedmill.FeedmillException;
import org.feedmill.config.Limits;
import org.feedmill.config.Setting;

/** An expression's text, and the setting in which it stands. */
public record ExpressionText(Setting setting, String text, Limits limits) {

    public ExpressionText(Setting setting, Limits limits) {
        this(setting, setting.text(), limits);
    }

    /** An error at load that quotes the expression. */
    public FeedmillException error(String message) {
        return setting.error("in \"" + text + "\", " + message);
    }
}
