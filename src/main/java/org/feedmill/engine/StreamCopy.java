package org.feedmill.engine;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.feedmill.ErrorCode;
import org.feedmill.config.Limits;
import org.feedmill.config.Refusal;
import org.feedmill.tokenize.Tokenizer;
import org.feedmill.tokenize.WidthJudge;
import org.jspecify.annotations.Nullable;

/** Puts a stream or a pipe on disk, since an import may read its file twice. An endless line must not fill the disk. */
public final class StreamCopy {
    private static final int BUFFER = 1 << 16;

    private StreamCopy() {}

    /** Adds to the job's input, and gives the job; as refused, if the copy was given up. It can then be taken up again. */
    public static Job write(InputStream in, Job job, Tokenizer tokenizer, Limits limits) throws IOException {
        try (OutputStream copy =
                Files.newOutputStream(job.input(), StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
            // No encoding takes more than four times the bytes of UTF-8.
            boolean hasEnded = copyUpToLongLine(in, copy, 4L * limits.recordSize() + BUFFER);
            // Records need not end in line breaks, so only the tokenizer can tell.
            Refusal refusal = hasEnded ? null : passedLimit(job, tokenizer, limits);
            if (refusal != null) {
                return job.refusedFor(refusal);
            }
            if (!hasEnded) {
                in.transferTo(copy);
            }
            return job;
        }
    }

    private static boolean copyUpToLongLine(InputStream in, OutputStream copy, long longest) throws IOException {
        byte[] buffer = new byte[BUFFER];
        for (long unbroken = 0; unbroken <= longest; ) {
            int length = in.read(buffer);
            if (length < 0) {
                return true;
            }
            copy.write(buffer, 0, length);
            unbroken = hasLineBreak(buffer, length) ? 0 : unbroken + length;
        }
        return false;
    }

    private static boolean hasLineBreak(byte[] buffer, int length) {
        for (int at = 0; at < length; at++) {
            if (buffer[at] == '\n' || buffer[at] == '\r') {
                return true;
            }
        }
        return false;
    }

    private static @Nullable Refusal passedLimit(Job soFar, Tokenizer tokenizer, Limits limits) throws IOException {
        try {
            new Tokenizing(soFar)
                    .scan(tokenizer, new WidthJudge(), limits, soFar.input().resolveSibling(""), _ -> true);
            return null;
        } catch (Refusal refusal) {
            return refusal.error().code() == ErrorCode.TOO_LARGE ? refusal : null;
        }
    }
}
