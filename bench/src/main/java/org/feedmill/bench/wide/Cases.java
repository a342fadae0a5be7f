package org.feedmill.bench.wide;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.io.function.IOFunction;
import org.feedmill.bench.BenchException;
import org.feedmill.bench.Contender;
import org.feedmill.bench.CustomContender;
import org.feedmill.bench.Entrant;
import org.feedmill.bench.FeedmillConvert;
import org.feedmill.bench.FeedmillFeed;
import org.feedmill.bench.FeedmillLauncher;
import org.feedmill.bench.FeedmillOutput;
import org.feedmill.bench.Layout;
import org.feedmill.bench.LineCount;
import org.feedmill.bench.Outcome;
import org.feedmill.bench.ValueDigest;
import org.feedmill.bench.calls.CallsTable;
import org.feedmill.bench.calls.CallsWorkload;
import org.feedmill.bench.calls.CsvDialect;
import org.feedmill.bench.flows.FlowsWorkload;
import org.feedmill.bench.target.FeedToTarget;
import org.feedmill.bench.target.SftpFolder;
import org.feedmill.bench.target.SqlTable;
import org.feedmill.bench.target.Target;
import org.jspecify.annotations.Nullable;

/** Pairs each case's input with its template or feed, and with what must come of them. */
final class Cases {
    static final String PLAIN = "plain";

    private static final int BAD_PERCENT = 30;
    private static final CsvDialect EUROPEAN = new CsvDialect(";", ',', "dd/MM/uuuu HH:mm:ss");

    private final Layout layout;
    private final int rows;
    private final FeedmillLauncher launcher;
    private final CaseFiles files;
    private final CallsTable calls;
    private @Nullable Outcome plainOutcome;

    Cases(Layout layout, int rows) {
        this.layout = layout;
        this.rows = rows;
        launcher = new FeedmillLauncher(layout);
        files = new CaseFiles(layout, rows);
        calls = CallsTable.of(rows);
    }

    List<Case> all() {
        return List.of(
                new Case(PLAIN, "plain CSV", name -> sameCalls(name, plainInput())),
                new Case("columns", "300 columns", this::columns),
                new Case("quoted", "long quoted cells", this::quoted),
                new Case("undeclared", "semicolons and decimal commas, nothing declared", this::undeclared),
                new Case("windows-1250", "windows-1250", this::windows1250),
                new Case("utf-16", "UTF-16", this::utf16),
                new Case("gzip", "gzip, by unpacked bytes", name -> sameCalls(name, files.gzip(name, plainInput()))),
                new Case("bad-convert", BAD_PERCENT + "% bad rows", this::badByConvert),
                new Case("bad-feed", BAD_PERCENT + "% bad rows, by a feed", this::badByFeed),
                new Case("flow", "a flow and five expressions", this::flow),
                new Case("unique", "`unique` ids", this::unique),
                new Case("lookup", "a lookup in 100,000 rows", this::lookup),
                new Case("xls", "xls", this::xls),
                new Case("to-csv", "CSV output", name -> output(name, "csv", Documents::csv)),
                new Case("to-json", "JSON output", name -> output(name, "json", Documents::json)),
                new Case("to-xml", "XML output", name -> output(name, "xml", Documents::xml)),
                new Case("to-sqlite", "a feed to SQLite", name -> feed(name, SqlTable.inSqlite())),
                new Case("to-postgres", "a feed to PostgreSQL", name -> feed(name, SqlTable.inPostgres())),
                new Case("to-sftp", "a feed to SFTP", name -> feed(name, new SftpFolder())));
    }

    private Entrant columns(String name) throws IOException {
        CallsTable table = Tables.sideBySide(rows);
        return new Entrant(convert(name, files.sideBySideTemplate(name)), files.csv(name, table), table.expected());
    }

    private Entrant quoted(String name) throws IOException {
        CallsTable table = Tables.withLongNotes(rows);
        return new Entrant(convert(name, files.callsTemplate()), files.csv(name, table), table.expected());
    }

    private Entrant undeclared(String name) throws IOException {
        Path input = files.csv(name, calls, EUROPEAN, UTF_8);
        return new Entrant(convert(name, files.ownTemplate(name)), input, plainOutcome());
    }

    private Entrant windows1250(String name) throws IOException {
        Charset charset = Charset.forName("windows-1250");
        CallsTable table = Tables.inCentralEuropeanLetters(rows);
        Path template = files.callsTemplateWith(name, "tokenizer: {encoding: %s}".formatted(charset));
        return new Entrant(
                convert(name, template), files.csv(name, table, CsvDialect.PLAIN, charset), table.expected());
    }

    /** As Windows writes it. The byte-order mark tells the encoding. */
    private Entrant utf16(String name) throws IOException {
        return sameCalls(name, files.csv(name, calls, CsvDialect.PLAIN, Charset.forName("x-UTF-16LE-BOM")));
    }

    private Entrant badByConvert(String name) throws IOException {
        return bad(name, convert(name, files.callsTemplate()), "out");
    }

    private Entrant badByFeed(String name) throws IOException {
        return bad(name, new FeedmillFeed(launcher, layout.feed("calls")), "errors");
    }

    /** Here the errors and rejects are much of the work, so the report's word for them is not enough. */
    private Entrant bad(String name, Contender runner, String errorFolder) throws IOException {
        CallsTable table = Tables.withBadRows(rows, BAD_PERCENT);
        Contender contender = new CustomContender(name, runner, folder -> {
            Outcome outcome = runner.outcome(folder);
            if (outcome.rejected() > 0) {
                requireLines(folder.resolve(errorFolder), "*.errors.ndjson", outcome.rejected());
                requireLines(folder.resolve(errorFolder), "*.rejects.csv", 1 + outcome.rejected());
            }
            return outcome;
        });
        return new Entrant(contender, files.csv("bad", table), table.expected());
    }

    private static void requireLines(Path folder, String glob, long expected) throws IOException {
        Path file = FeedmillOutput.onlyFile(folder, glob);
        long lines = LineCount.of(file);
        if (lines != expected) {
            throw new BenchException("%s has %d lines, not %d".formatted(file, lines, expected));
        }
    }

    private Entrant flow(String name) throws IOException {
        FlowsWorkload flows = new FlowsWorkload(layout, rows);
        return new Entrant(
                convert(name, flows.flowsTemplate()),
                flows.input(),
                Objects.requireNonNull(flows.expectedOutcomes().get(FlowsWorkload.FLOWS)));
    }

    private Entrant unique(String name) throws IOException {
        CallsTable table = Tables.withRepeatedIds(rows);
        Set<Long> seen = new HashSet<>();
        Outcome expected = table.expected(row -> seen.add(Tables.id(row)));
        return new Entrant(convert(name, files.ownTemplate(name)), files.csv(name, table), expected);
    }

    private Entrant lookup(String name) throws IOException {
        return new Entrant(
                convert(name, files.lookupTemplate(name)),
                files.csv(name, Tables.withCustomers(rows)),
                Tables.withCustomersLookedUp(rows).expected());
    }

    private Entrant xls(String name) throws IOException {
        CallsTable table = CallsTable.of(Math.min(rows, XlsWriter.MAX_ROWS));
        return new Entrant(convert(name, files.callsTemplate()), files.xls(name, table), table.expected());
    }

    private Entrant output(String name, String format, IOFunction<Path, ValueDigest> reader) throws IOException {
        Path template = files.callsTemplateWith(name, "output: {format: %s}".formatted(format));
        Contender contender = new CustomContender(name, convert(name, template), folder -> {
            Path out = folder.resolve("out");
            return new Outcome(reader.apply(FeedmillOutput.document(out)), FeedmillOutput.rejectedRows(out));
        });
        return new Entrant(contender, plainInput(), plainOutcome());
    }

    private Entrant feed(String name, Target target) throws IOException {
        return new Entrant(
                new FeedToTarget(name, launcher, layout.feed("calls"), target), plainInput(), plainOutcome());
    }

    private Entrant sameCalls(String name, Path input) throws IOException {
        return new Entrant(convert(name, files.callsTemplate()), input, plainOutcome());
    }

    private Contender convert(String name, Path template) {
        return new FeedmillConvert(name, launcher, template);
    }

    private Path plainInput() throws IOException {
        return new CallsWorkload(layout, rows).input();
    }

    private Outcome plainOutcome() throws IOException {
        if (plainOutcome == null) {
            plainOutcome = calls.expected();
        }
        return plainOutcome;
    }
}
