package org.feedmill.shape;

import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.feedmill.ImportError;
import org.feedmill.config.Setting;
import org.feedmill.convert.Dataset;
import org.feedmill.value.Field;
import org.feedmill.write.Document;
import org.feedmill.write.Output;
import org.jspecify.annotations.Nullable;

/**
 * A document that is made once all its rows have been kept. It is immutable, so any number of imports may share it.
 */
public final class Shape implements Output {
    private static final int NO_MESSAGES = -1;

    private final Blueprint blueprint;
    private final int mostOfMessage;
    private final Vocabulary words;
    private final Step root;
    private final List<Level> outermost;
    private final @Nullable Field keyOfWhole;
    private final Map<Shelf, Document> documents = new LinkedHashMap<>();
    private final Map<List<Object>, Shape> forms = new ConcurrentHashMap<>();

    public Shape(Blueprint blueprint) {
        this(blueprint, null, NO_MESSAGES);
    }

    private Shape(Blueprint blueprint, @Nullable Setting key, int mostOfMessage) {
        this.blueprint = blueprint;
        this.mostOfMessage = mostOfMessage;
        this.words = new Vocabulary(blueprint.root(), blueprint.datasets(), blueprint.tree());
        StepCompiler compiler = new StepCompiler(blueprint.root(), blueprint.isXml(), key);
        this.root = compiler.compile(blueprint.root(), new Place(words));
        this.keyOfWhole = blueprint.hasItems() ? null : compiler.key(new Place(words));
        this.outermost = compiler.outermost();
        words.shelves.values().forEach(shelf -> documents.put(shelf, shelf.document(blueprint.isXml())));
    }

    @Override
    public String name() {
        return blueprint.name();
    }

    @Override
    public String fileName() {
        return name() + "." + (mostOfMessage == NO_MESSAGES ? blueprint.extension() : "messages");
    }

    @Override
    public List<Document> documents() {
        return List.copyOf(documents.values());
    }

    @Override
    public Optional<Dataset> flat() {
        return blueprint.flat();
    }

    @Override
    public Shape asMessages(@Nullable Setting key, int mostBytes) {
        int most = Math.min(mostBytes, words.limits.recordSize());
        return forms.computeIfAbsent(
                List.of(key == null ? "" : key.text(), most), _ -> new Shape(blueprint, key, most));
    }

    @Override
    public Optional<Function<List<String>, String>> joiner() {
        return blueprint.extension().equals("ndjson")
                ? Optional.of(lines -> String.join("\n", lines) + "\n")
                : Optional.empty();
    }

    /** Rejects the rows that match no parent. */
    public void rejectOrphans(Material material) {
        Orphans.reject(outermost, new Run(words, documents, material, null));
    }

    /** Writes the document, and gives the causes to refuse it. If it has rejected rows, what it wrote is of no use. */
    public List<ImportError> write(Material material, OutputStream out) throws IOException {
        long rejected = material.rejections().size();
        AtomicBoolean hasDeferred = new AtomicBoolean();
        List<ImportError> causes = write(material, out, () -> hasDeferred.set(true));
        return hasDeferred.get() && material.rejections().size() == rejected
                ? write(material, OutputStream.nullOutputStream(), null)
                : causes;
    }

    private List<ImportError> write(Material material, OutputStream out, @Nullable Runnable deferral)
            throws IOException {
        Rendering rendering = new Rendering(blueprint, root, () -> new Run(words, documents, material, deferral));
        if (mostOfMessage == NO_MESSAGES) {
            rendering.document(out);
        } else {
            rendering.messages(out, keyOfWhole, mostOfMessage);
        }
        return rendering.faults();
    }
}
