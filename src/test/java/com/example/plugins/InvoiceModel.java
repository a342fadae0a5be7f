package com.example.plugins;

import java.util.List;
import org.feedmill.Type;
import org.feedmill.spi.ModelPlugin;
import org.feedmill.spi.Option;
import org.feedmill.spi.Options;

/** An invoice, with its currency unless all are in one. */
public final class InvoiceModel implements ModelPlugin {
    @Override
    public String name() {
        return "invoice";
    }

    @Override
    public List<Option> options() {
        return List.of(Option.optional("oneCurrency"));
    }

    @Override
    public List<ModelField> fields(Options options) {
        List<ModelField> fields = List.of(
                ModelField.required("id", Type.INTEGER),
                ModelField.required("net", Type.DECIMAL),
                ModelField.optional("tax", Type.DECIMAL),
                ModelField.optional("currency", Type.TEXT));
        return options.flag("oneCurrency").orElse(false) ? fields.subList(0, 3) : fields;
    }
}
