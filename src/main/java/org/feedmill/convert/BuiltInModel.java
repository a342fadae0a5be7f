package org.feedmill.convert;

import java.util.List;
import org.feedmill.Type;
import org.feedmill.spi.ModelPlugin;
import org.feedmill.spi.Options;

/** The models that come with Feedmill. */
record BuiltInModel(String name, List<ModelField> members) implements ModelPlugin {
    static final List<BuiltInModel> ALL = List.of(
            new BuiltInModel(
                    "connection",
                    List.of(
                            ModelField.required("source", Type.TEXT),
                            ModelField.required("target", Type.TEXT),
                            ModelField.required("at", Type.DATETIME),
                            ModelField.optional("duration", Type.DURATION),
                            ModelField.optional("amount", Type.DECIMAL),
                            ModelField.optional("kind", Type.TEXT))),
            new BuiltInModel(
                    "transaction",
                    List.of(
                            ModelField.required("date", Type.DATE),
                            ModelField.required("amount", Type.DECIMAL),
                            ModelField.optional("currency", Type.TEXT),
                            ModelField.optional("account", Type.TEXT),
                            ModelField.optional("counterparty", Type.TEXT),
                            ModelField.optional("description", Type.TEXT))));

    @Override
    public List<ModelField> fields(Options options) {
        return members;
    }
}
