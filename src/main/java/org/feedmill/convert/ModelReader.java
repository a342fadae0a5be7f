package org.feedmill.convert;

import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.feedmill.Type;
import org.feedmill.analyze.ShownFormats;
import org.feedmill.config.Plugins;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.spi.ModelPlugin;
import org.feedmill.spi.Options;

/** Reads a {@code model}: a name, a file, a field, or a list of those. A later field changes an earlier one of its name. */
final class ModelReader {
    private static final int DEEPEST = 20;
    private static final Map<String, Type> TYPES = Arrays.stream(Type.values())
            .filter(type -> type != Type.LIST)
            .collect(Collectors.toUnmodifiableMap(Type::label, type -> type));

    private final Map<String, ModelPlugin.ModelField> fields = new LinkedHashMap<>();

    /** The fields whose type nobody has stated. They are text, or a list if they are given one. */
    private final Set<String> untyped = new HashSet<>();

    static Model read(Setting setting) {
        ModelReader reader = new ModelReader();
        reader.add(setting, 0);
        return new Model(
                setting.isList() || setting.isMap() ? "the model" : "the model '" + setting.text() + "'",
                List.copyOf(reader.fields.values()),
                reader.untyped);
    }

    private void add(Setting setting, int depth) {
        if (depth > DEEPEST) {
            throw setting.error("models are nested more than " + DEEPEST + " deep. Does a file name itself?");
        }
        if (setting.isList()) {
            setting.someItems().forEach(item -> add(item, depth + 1));
        } else if (setting.isMap()) {
            addMap(setting.openSection(), depth);
        } else if (setting.text().matches(".*[./\\\\].*")) {
            if (!Files.isRegularFile(setting.path())) {
                throw setting.error("the model file " + setting.path() + " does not exist.");
            }
            add(setting.readNamed(), depth + 1);
        } else {
            addNamed(setting, Section.empty());
        }
    }

    private void addMap(Section section, int depth) {
        if (section.has("fields")) {
            add(section.allowOnly(List.of("name", "fields")).get("fields"), depth + 1);
        } else if (section.has("model")) {
            addNamed(section.get("model"), section);
        } else {
            addField(section.allowOnly(List.of("name", "type", "required", "format")));
        }
    }

    private void addNamed(Setting name, Section section) {
        ModelPlugin model = BuiltInModel.ALL.stream()
                .filter(builtIn -> builtIn.name().equals(name.text()))
                .map(ModelPlugin.class::cast)
                .findFirst()
                .orElseGet(() -> Plugins.named(
                        ModelPlugin.class,
                        name,
                        "model",
                        BuiltInModel.ALL.stream().map(BuiltInModel::name).toList()));
        Options options =
                Plugins.options(model, section.settings().isEmpty() ? name.emptySection() : section, List.of("model"));
        for (ModelPlugin.ModelField field : Plugins.call(model, () -> List.copyOf(model.fields(options)))) {
            put(field, name);
            untyped.remove(field.name());
        }
    }

    private void addField(Section field) {
        String name = field.get("name").text();
        ModelPlugin.ModelField base = fields.getOrDefault(name, ModelPlugin.ModelField.optional(name, Type.TEXT));
        if (field.has("type")) {
            untyped.remove(name);
        } else if (!fields.containsKey(name)) {
            untyped.add(name);
        }
        put(
                new ModelPlugin.ModelField(
                        name,
                        field.find("type").map(ModelReader::typeOf).orElse(base.type()),
                        field.flag("required", base.isRequired()),
                        field.has("format") ? field.get("format").text() : base.format()),
                field.get("name"));
    }

    private static Type typeOf(Setting type) {
        if (Set.of("enum", "phone", "iban").contains(type.text())) {
            throw type.error(
                    "'" + type.text() + "' checks a parser's column, and gives text. Make this field's type text.");
        }
        return type.choice(TYPES);
    }

    private void put(ModelPlugin.ModelField field, Setting at) {
        String format = field.format();
        if (format != null) {
            ShownFormats.read(field.type(), at.as("format", format));
        }
        fields.put(field.name(), field);
    }
}
