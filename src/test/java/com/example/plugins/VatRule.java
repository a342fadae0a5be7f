package com.example.plugins;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import org.feedmill.Type;
import org.feedmill.spi.BadValueException;
import org.feedmill.spi.Option;
import org.feedmill.spi.Options;
import org.feedmill.spi.Result;
import org.feedmill.spi.RulePlugin;

/** Parts a gross amount into net and tax. */
public final class VatRule implements RulePlugin {
    @Override
    public String name() {
        return "vat";
    }

    @Override
    public List<Option> options() {
        return List.of(Option.required("percent"));
    }

    @Override
    public List<Type> inputs(Options options) {
        return List.of(Type.DECIMAL);
    }

    @Override
    public List<Result> results(Options options) {
        return List.of(new Result("net", Type.DECIMAL), new Result("tax", Type.DECIMAL));
    }

    @Override
    public RowRule create(Options options) {
        BigDecimal factor =
                BigDecimal.valueOf(100L + options.number("percent", 0, 100).orElseThrow(), 2);
        return inputs -> {
            if (!(inputs.get(0) instanceof BigDecimal gross)) {
                return Arrays.asList(null, null);
            }
            if (gross.signum() == 0) {
                throw new BadValueException("an amount above zero", "Leave free items out.");
            }
            BigDecimal net = gross.divide(factor, 2, RoundingMode.HALF_UP);
            return List.of(net, gross.subtract(net));
        };
    }
}
