package org.feedmill.template;

import java.math.BigDecimal;
import java.util.Optional;
import org.feedmill.ErrorCode;
import org.feedmill.ImportError;
import org.feedmill.Stage;
import org.feedmill.config.Setting;

/** How many rows may be rejected before the file is refused: a count, or a percentage of accepted plus rejected. */
public record MaxRejected(BigDecimal amount, boolean isPercentage) {
    static final MaxRejected NONE = new MaxRejected(BigDecimal.ZERO, false);

    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    static MaxRejected read(Setting setting) {
        String text = setting.text();
        if (text.matches("\\d{1,18}")) {
            return new MaxRejected(new BigDecimal(text), false);
        }
        if (text.matches("(\\d{1,2}(\\.\\d{1,18})?|100) ?%")) {
            return new MaxRejected(new BigDecimal(text.replace("%", "").strip()), true);
        }
        throw setting.expected("a count such as 10 or a percentage such as 5%");
    }

    /** The error that refuses a file with these counts, if they pass the bound. */
    public Optional<ImportError> check(long accepted, long rejected) {
        long all = accepted + rejected;
        BigDecimal allowed =
                isPercentage ? amount.multiply(BigDecimal.valueOf(all)).divide(HUNDRED) : amount;
        if (BigDecimal.valueOf(rejected).compareTo(allowed) <= 0) {
            return Optional.empty();
        }
        return Optional.of(ImportError.of(
                0,
                Stage.OUTPUT,
                ErrorCode.TOO_MANY_REJECTED,
                rejected + " of " + all + " rows were rejected, and maxRejected allows " + amount.toPlainString()
                        + (isPercentage ? "%" : "") + ". Nothing was delivered: correct them in the whole file, and"
                        + " import that again."));
    }
}
