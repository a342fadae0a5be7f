package org.feedmill.template;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.convert.Dataset;
import org.feedmill.shape.Blueprint;
import org.feedmill.shape.FlatXml;
import org.feedmill.shape.Shape;
import org.feedmill.tree.Tree;
import org.feedmill.write.Document;
import org.feedmill.write.Output;

/** Reads the {@code output} section of a template. */
final class Outputs {
    private static final List<String> OF_XML = List.of("encoding", "declaration", "indent", "xslt", "xsd");
    private static final Map<String, String> FORMATS =
            Map.of("ndjson", "ndjson", "json", "json", "csv", "csv", "xml", "xml");

    private Outputs() {}

    /** One for each dataset, or one shaped from them all. */
    static List<Output> read(Section template, List<Dataset> datasets, Tree tree) {
        Section output = template.section(
                "output",
                Stream.concat(Stream.of("format", "formulas", "shape"), OF_XML.stream())
                        .toArray(String[]::new));
        String format = output.find("format").map(it -> it.choice(FORMATS)).orElse("ndjson");
        for (String key : OF_XML) {
            if (output.has(key) && !format.equals("xml")) {
                throw output.get(key).error("'" + key + "' is for XML. Remove it, or set format: xml.");
            }
        }
        boolean defuse = output.find("formulas")
                .map(it -> it.choice(Map.of("defuse", true, "keep", false)))
                .orElse(true);
        if (output.has("shape")) {
            if (format.equals("csv")) {
                throw output.get("shape").error("CSV has no shape. Set format to xml, json or ndjson.");
            }
            return List.of(new Shape(
                    Blueprint.of(output.get("shape"), format, datasets, tree, Blueprint.Finish.read(output))));
        }
        Function<Dataset, Output> flat = switch (format) {
            case "json" -> Document::json;
            case "csv" -> dataset -> Document.csv(dataset, defuse);
            case "xml" -> flatXml(Blueprint.Finish.read(output), tree, output.get("format"));
            default -> Document::ndjson;
        };
        return datasets.stream().map(flat).toList();
    }

    private static Function<Dataset, Output> flatXml(Blueprint.Finish finish, Tree tree, Setting at) {
        return dataset -> finish.needsWhole()
                ? new Shape(Blueprint.ofFlat(dataset, tree, finish, at))
                : FlatXml.document(dataset, finish.style(), at);
    }
}
