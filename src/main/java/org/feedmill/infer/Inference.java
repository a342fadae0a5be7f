package org.feedmill.infer;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.mutable.MutableObject;
import org.feedmill.ErrorCode;
import org.feedmill.ImportError;
import org.feedmill.Report;
import org.feedmill.Stage;
import org.feedmill.Status;
import org.feedmill.config.Limits;
import org.feedmill.config.Refusal;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.convert.Converter;
import org.feedmill.engine.Engine;
import org.feedmill.engine.Entries;
import org.feedmill.engine.FileNames;
import org.feedmill.engine.Job;
import org.feedmill.engine.Outcome;
import org.feedmill.template.Plan;
import org.feedmill.tokenize.Encodings;
import org.feedmill.tokenize.Tokenizer;
import org.feedmill.tokenize.Tokenizers;
import org.feedmill.write.ErrorReader;
import org.jspecify.annotations.Nullable;

/** Writes a template that imports a file, and tries it on that file. It reads every row, so that a late one cannot surprise it. */
public final class Inference {
    private static final int MOST_TRIALS = 4;
    private static final int MOST_ERRORS_HEEDED = 10_000;

    /** A template's text, and what it makes of the file. */
    public record Result(String template, Report report) {}

    private final Path scratch;
    private final Map<String, String> tokenizerKeys = new LinkedHashMap<>();
    private final List<TableDraft> tables = new ArrayList<>();
    private final Map<String, TableDraft> bySheet = new HashMap<>();
    private Job job;

    private Inference(Job job, Path scratch) {
        this.job = job;
        this.scratch = scratch;
    }

    /**
     * Infers a template, or throws the {@link Refusal} of a file that cannot be read.
     *
     * @param encoding null for UTF-8
     * @param scratch an empty folder
     */
    public static Result of(Job job, @Nullable Setting encoding, Path scratch) throws IOException {
        Inference inference = new Inference(job, scratch);
        if (encoding != null) {
            Encodings.charset(encoding);
            inference.tokenizerKeys.put("encoding", encoding.text());
        }
        inference.unpack();
        inference.survey();
        return inference.settle();
    }

    private Tokenizer tokenizer() {
        YamlText yaml = new YamlText();
        yaml.entry("tokenizer", tokenizerKeys);
        return Tokenizers.read(sections(yaml.toString()), Limits.DEFAULTS);
    }

    private static Section sections(String yaml) {
        return Plan.sections(Setting.parse(yaml, "template", Path.of("")));
    }

    /** The files of an archive become the tables of one import, unless there is just one. */
    private void unpack() throws IOException {
        List<Job> parts = Entries.of(job, tokenizer(), Limits.DEFAULTS, scratch);
        if (parts.size() == 1) {
            job = parts.getFirst();
        } else {
            tokenizerKeys.put("zip", "sheets");
        }
    }

    private void survey() throws IOException {
        Sample sample = new Sample(job, tokenizer(), scratch);
        Map<String, Outline> outlines = sample.outlines();
        if (outlines.isEmpty()) {
            throw new Refusal(
                    0, Stage.TOKENIZE, ErrorCode.EMPTY_FILE, "The file has no rows to infer a template from.");
        }
        sample.separator().ifPresent(separator -> tokenizerKeys.put("cellSeparator", separator));
        Outline first = outlines.values().iterator().next();
        if (first.header() != null
                && outlines.values().stream().allMatch(it -> it.headings().equals(first.headings()))) {
            tables.add(new TableDraft(first, List.copyOf(outlines.keySet())));
        } else {
            outlines.forEach((sheet, outline) -> tables.add(new TableDraft(outline, List.of(sheet))));
        }
        tables.forEach(table -> table.sheets.forEach(sheet -> bySheet.put(sheet, table)));
        surveyRows(sample, outlines);
    }

    private void surveyRows(Sample sample, Map<String, Outline> outlines) throws IOException {
        MutableObject<String> current = new MutableObject<>("");
        sample.read((batch, row) -> {
            String sheet = Sample.nameOf(batch.sheet());
            if (!sheet.equals(current.get())) {
                tables.forEach(table -> table.survey.endSheet());
                current.setValue(sheet);
            }
            Outline outline = outlines.get(sheet);
            if (outline != null && batch.line(row) > outline.lastLine()) {
                requireNonNull(bySheet.get(sheet)).survey.add(batch, row);
            }
            return true;
        });
        tables.forEach(table -> table.survey.endSheet());
    }

    private Result settle() throws IOException {
        for (int trial = 1; ; trial++) {
            String template = write();
            Outcome outcome = new Engine(Plan.read(sections(template)).with(List.of()))
                    .run(job, Files.createTempDirectory(scratch, "trial"));
            List<ImportError> errors = firstErrors(outcome);
            if (errors.isEmpty()) {
                return new Result(template, outcome.report());
            }
            if (trial == MOST_TRIALS || !heed(errors)) {
                return new Result(warning(outcome.report(), errors.getFirst()) + template, outcome.report());
            }
        }
    }

    private static List<ImportError> firstErrors(Outcome outcome) throws IOException {
        return outcome.errors().isEmpty()
                ? List.of()
                : ErrorReader.first(outcome.errors().get(), MOST_ERRORS_HEEDED);
    }

    private boolean heed(List<ImportError> errors) {
        boolean hasChanged = false;
        for (ImportError error : errors) {
            TableDraft table = bySheet.get(Objects.toString(error.table(), ""));
            hasChanged |= table != null && table.heed(error);
        }
        return hasChanged;
    }

    private static String warning(Report report, ImportError first) {
        YamlText yaml = new YamlText();
        yaml.comment((report.status() == Status.REFUSED
                        ? "The sample is refused"
                        : report.rows().rejected() + " of the sample's rows "
                                + (report.rows().rejected() == 1 ? "is" : "are") + " rejected")
                + " with this template. "
                + (first.line() > 0
                        ? "Line " + first.line() + (first.table() == null ? "" : " of '" + first.table() + "'") + ": "
                        : "")
                + first.message());
        return yaml.toString();
    }

    private String write() {
        ColumnSurvey.Conventions conventions = ColumnSurvey.Conventions.of(
                tables.stream().flatMap(table -> table.survey.columns.stream()).toList());
        YamlText yaml = new YamlText();
        if (!tokenizerKeys.isEmpty()) {
            yaml.entry("tokenizer", tokenizerKeys);
        }
        yaml.nest("parser", () -> {
            if (tables.size() == 1) {
                tables.getFirst().write(yaml, conventions);
            } else {
                yaml.nest("tables", () -> writeTables(yaml, conventions));
            }
        });
        return yaml.toString();
    }

    private void writeTables(YamlText yaml, ColumnSurvey.Conventions conventions) {
        Labels labels = new Labels(Converter.RESERVED_NAMES);
        for (TableDraft table : tables) {
            String sheet = table.sheets.getFirst();
            if (table.isNote() && !tables.stream().allMatch(TableDraft::isNote)) {
                yaml.comment("'" + sheet + "' has only a note, and is left out.");
                continue;
            }
            boolean isEntry = tokenizerKeys.containsKey("zip");
            yaml.item(
                    "name",
                    labels.next(
                            isEntry ? FileNames.stem(FilenameUtils.getName(sheet)) : sheet,
                            "sheet",
                            tables.indexOf(table) + 1),
                    () -> {
                        yaml.entry("sheet", isEntry && sheet.contains("/") ? "/" + sheet : sheet);
                        table.write(yaml, conventions);
                    });
        }
    }
}
