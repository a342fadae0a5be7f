package org.feedmill.store;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** Works on several files at once, on the calling thread and on others. One file needs no other thread. */
public final class SideBySide {
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "feedmill-files");
        thread.setDaemon(true);
        return thread;
    });

    private SideBySide() {}

    /** As {@link #forEach}, and gives the results in the order of the files. */
    public static <T, R> List<R> map(List<T> files, int mostAtOnce, IOFunction<T, R> work) throws IOException {
        Map<Integer, R> results = new ConcurrentSkipListMap<>();
        forEach(
                IntStream.range(0, files.size()).boxed().toList(),
                mostAtOnce,
                i -> results.put(i, work.apply(files.get(i))));
        return List.copyOf(results.values());
    }

    /** After a fault it starts no more, and throws that. Either way, none of the work outlasts the call. */
    static <T> void forEach(List<T> files, int mostAtOnce, IOConsumer<T> work) throws IOException {
        AtomicInteger next = new AtomicInteger();
        AtomicReference<@Nullable Throwable> fault = new AtomicReference<>();
        Runnable drain = () -> {
            try {
                for (int i = next.getAndIncrement();
                        i < files.size() && fault.get() == null;
                        i = next.getAndIncrement()) {
                    work.accept(files.get(i));
                }
            } catch (IOException | RuntimeException | Error e) {
                fault.compareAndSet(null, e);
            }
        };
        List<CompletableFuture<Void>> others = new ArrayList<>();
        try {
            while (others.size() + 1 < Math.min(files.size(), mostAtOnce)) {
                others.add(CompletableFuture.runAsync(drain, THREADS));
            }
            drain.run();
        } finally {
            others.forEach(CompletableFuture::join);
        }
        if (fault.get() != null) {
            ExceptionUtils.rethrow(fault.get());
        }
    }
}
