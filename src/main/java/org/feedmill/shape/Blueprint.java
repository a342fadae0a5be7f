package org.feedmill.shape;

import java.util.List;
import java.util.Optional;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.convert.Dataset;
import org.feedmill.markup.Schema;
import org.feedmill.markup.Stylesheet;
import org.feedmill.markup.XmlStyle;
import org.feedmill.tree.Tree;

/**
 * A shaped document as its template describes it.
 *
 * @param extension {@code xml}, {@code json} or {@code ndjson}
 * @param flat the dataset, if this is its flat XML
 */
public record Blueprint(
        String name,
        String extension,
        Node root,
        List<Dataset> datasets,
        Tree tree,
        Finish finish,
        Optional<Dataset> flat) {

    /** What is done with XML once it has its shape. */
    public record Finish(XmlStyle style, Optional<Stylesheet> stylesheet, Optional<Schema> schema) {
        public static Finish read(Section output) {
            return new Finish(
                    XmlStyle.read(output),
                    output.find("xslt").map(Finish::stylesheet),
                    output.find("xsd").map(Schema::new));
        }

        private static Stylesheet stylesheet(Setting naming) {
            try {
                return new Stylesheet(naming);
            } catch (NoClassDefFoundError e) {
                throw naming.error("'xslt' needs Saxon. Put net.sf.saxon:Saxon-HE on the class path.");
            }
        }

        /** Whether it needs a dataset's whole document, and not just row after row. */
        public boolean needsWhole() {
            return stylesheet.isPresent() || schema.isPresent();
        }
    }

    public static Blueprint of(Setting shape, String extension, List<Dataset> datasets, Tree tree, Finish finish) {
        Node root = extension.equals("xml") ? XmlShapeReader.read(shape, finish.style) : JsonShapeReader.read(shape);
        return new Blueprint("document", extension, root, datasets, tree, finish, Optional.empty());
    }

    /** Errors stand at the setting. */
    public static Blueprint ofFlat(Dataset dataset, Tree tree, Finish finish, Setting at) {
        return new Blueprint(
                dataset.name(),
                "xml",
                FlatXml.tree(dataset, finish.style, at),
                List.of(dataset),
                tree,
                finish,
                Optional.of(dataset));
    }

    boolean isXml() {
        return extension.equals("xml");
    }

    /** Whether it comes apart into the items of its outermost repeats. */
    boolean hasItems() {
        return finish.stylesheet.isEmpty() && root.repeats().findAny().isPresent();
    }
}
