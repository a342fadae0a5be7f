package com.example.plugins;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.feedmill.Type;
import org.feedmill.spi.AnalyzerPlugin;
import org.feedmill.spi.BadValueException;
import org.feedmill.spi.Option;
import org.feedmill.spi.Options;
import org.feedmill.spi.Result;

/** Reads {@code 12.50 EUR} as an amount and a currency, or as the amount alone if the currency is stated. */
public final class MoneyAnalyzer implements AnalyzerPlugin {
    private static final Pattern MONEY = Pattern.compile("(\\d+\\.\\d\\d) ([A-Z]{3})");

    @Override
    public String name() {
        return "money";
    }

    @Override
    public List<Option> options() {
        return List.of(Option.optional("currency"));
    }

    @Override
    public List<Result> results(Options options) {
        Result amount = new Result("amount", Type.DECIMAL);
        return options.text("currency").isPresent()
                ? List.of(amount)
                : List.of(amount, new Result("currency", Type.TEXT));
    }

    @Override
    public CellAnalyzer create(Options options) {
        Optional<String> stated = options.text("currency");
        return cell -> {
            if (cell.equals("bug")) {
                return List.of(1.5, "EUR");
            }
            Matcher money = MONEY.matcher(cell);
            if (!money.matches() || !stated.orElse(money.group(2)).equals(money.group(2))) {
                throw new BadValueException("money such as 12.50 " + stated.orElse("EUR"), "Correct the cell.");
            }
            BigDecimal amount = new BigDecimal(money.group(1));
            return stated.isPresent() ? List.of(amount) : List.of(amount, money.group(2));
        };
    }
}
