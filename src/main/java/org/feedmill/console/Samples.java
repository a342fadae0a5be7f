package org.feedmill.console;

import static java.util.Objects.requireNonNull;

import io.vertx.core.file.OpenOptions;
import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.RoutingContext;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.UUID;
import java.util.function.Supplier;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** The files that users have given the workbench. Only the latest few are kept, and none outlives the process. */
final class Samples {
    private static final long MOST_BYTES = 100 << 20;
    private static final int MOST_KEPT = 8;

    private final Supplier<Path> scratch;
    private final LinkedHashMap<String, Path> files = new LinkedHashMap<>(MOST_KEPT, 1, true);

    Samples(Supplier<Path> scratch) {
        this.scratch = scratch;
    }

    /** The body is the file. It goes straight to disk, under a name that is not the user's. */
    void upload(RoutingContext request) {
        long size = NumberUtils.toLong(request.request().getHeader("Content-Length"), Long.MAX_VALUE);
        if (size > MOST_BYTES) {
            throw new Answers.Denial(
                    413,
                    "A sample may have up to " + (MOST_BYTES >> 20)
                            + " MiB, and must say its length. Cut the file, or use 'feedmill infer'.");
        }
        Path file = scratch.get();
        request.request().pause();
        request.vertx()
                .fileSystem()
                .open(file.toString(), new OpenOptions().setCreateNew(true))
                .compose(request.request()::pipeTo)
                .onSuccess(done -> Answers.json(request, new JsonObject().put("id", keep(file))))
                .onFailure(fault -> {
                    FileUtils.deleteQuietly(file.toFile());
                    request.fail(fault);
                });
    }

    private synchronized String keep(Path file) {
        String id = UUID.randomUUID().toString();
        files.put(id, file);
        if (files.size() > MOST_KEPT) {
            FileUtils.deleteQuietly(
                    requireNonNull(files.pollFirstEntry()).getValue().toFile());
        }
        return id;
    }

    synchronized Path get(String id) {
        Path file = files.get(id);
        if (file == null) {
            throw new Answers.Denial(410, "The sample is no longer kept. Choose it again.");
        }
        return file;
    }
}
