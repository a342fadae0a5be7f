package org.feedmill;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What became of one file, and of each row in it.
 *
 * @param importId names this import among all others
 * @param file the file's name, with no folder
 * @param origin where the file stood, if it is an entry of an archive
 * @param sha256 the hash of the file's bytes, in hexadecimal; empty if a row limit left some unread
 * @param status the verdict
 * @param rows the fate of the rows
 * @param datasets the number of records in each dataset
 * @param errors the number of errors of each kind
 * @param cause why the file was refused, or which import it is a duplicate of
 * @param skipped the skipped rows, by reason
 * @param ignored the parts of the file that the template does not ask for
 * @param settled the conventions that the template left open and the file decided
 * @param defusedFormulas how many CSV values got a leading apostrophe
 * @param timings when the import ran, and for how long
 */
public record Report(
        String importId,
        String file,
        @Nullable Origin origin,
        String sha256,
        Status status,
        Rows rows,
        Map<String, Long> datasets,
        Map<ErrorCode, Long> errors,
        @Nullable String cause,
        List<Skipped> skipped,
        Ignored ignored,
        List<Settled> settled,
        long defusedFormulas,
        Timings timings) {

    /**
     * An entry of a zip archive.
     *
     * @param archive the archive's name, with no folder
     * @param entry the entry's name as the archive has it, with any folders
     */
    public record Origin(String archive, String entry) {}

    /**
     * Each record of the file is counted in exactly one of these.
     *
     * @param accepted the good rows of a file that was not refused
     * @param rejected the rows with a fault
     * @param skipped titles, headers, blank rows and the like, and the good rows of a refused file
     */
    public record Rows(long accepted, long rejected, long skipped) {
        /** All rows. */
        public long read() {
            return accepted + rejected + skipped;
        }
    }

    /**
     * The rows skipped for one reason.
     *
     * @param reason such as {@code header} or {@code blank}
     * @param count how many there were
     * @param examples the first of them
     */
    public record Skipped(String reason, long count, List<Example> examples) {}

    /**
     * A row as it stands in the file.
     *
     * @param table its sheet, if the file has sheets
     * @param line where it starts
     * @param text its raw line, cut short if it is long
     */
    public record Example(@Nullable String table, long line, String text) {}

    /**
     * What the file has and the template does not ask for.
     *
     * @param columns the unknown headings
     * @param blocks the first lines of the first five blocks that lack the header
     * @param sheets the sheets that were not read, or that hold no table
     */
    public record Ignored(List<String> columns, List<Example> blocks, List<String> sheets) {}

    /**
     * How a column's values with two readings were read.
     *
     * @param column its name
     * @param key the template's key that would declare the convention
     * @param reading such as {@code decimal comma}
     * @param table the sheet of the proof, if the file has sheets
     * @param line the line of the proof, or 0 if no cell gave it
     * @param proof the cell that proved it, or the reason
     */
    public record Settled(
            String column,
            String key,
            String reading,
            @Nullable String table,
            long line,
            String proof) {}

    /**
     * When an import ran.
     *
     * @param started when the file was received
     * @param elapsed the time from then to the verdict
     * @param passes how often the file was read: more than once for lookups and shapes, or if a convention or a total became
     *     known only after it was needed
     */
    public record Timings(Instant started, Duration elapsed, int passes) {}
}
