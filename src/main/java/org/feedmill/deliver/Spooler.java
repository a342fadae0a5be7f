package org.feedmill.deliver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.feedmill.ProgressMonitor;
import org.feedmill.Report;
import org.feedmill.Status;
import org.feedmill.engine.ContentKey;
import org.feedmill.engine.Engine;
import org.feedmill.engine.Entries;
import org.feedmill.engine.Job;
import org.feedmill.engine.Outcome;
import org.feedmill.ledger.Import;
import org.feedmill.parse.FileFacts;
import org.feedmill.sink.Address;
import org.feedmill.sink.Parcel;
import org.feedmill.sink.Sink;
import org.feedmill.template.Plan;
import org.feedmill.value.Hashes;
import org.feedmill.write.Document;
import org.feedmill.write.Output;
import org.feedmill.write.PreviewWriter;
import org.jspecify.annotations.Nullable;

/** Converts an input into a folder, with each dataset in the forms that its targets read. */
final class Spooler {
    private final Templates templates;
    private final Routing routing;
    private final Stop stop;
    private final ProgressMonitor monitor;

    Spooler(Recipe recipe, Stop stop, ProgressMonitor onlooker) {
        this.monitor = progress -> {
            onlooker.shouldGoOn(progress);
            return !stop.isOverdue();
        };
        this.templates = recipe.templates();
        this.routing = recipe.routing();
        this.stop = stop;
    }

    /** One result, or one for each entry of an archive. The datasets' sinks must be open. */
    List<Spooled> convert(Import row, Path input, Path folder) throws IOException {
        FileFacts facts = new FileFacts(row.file(), row.id(), row.received().truncatedTo(ChronoUnit.MILLIS));
        Plan outer = templates
                .choose(row.file())
                .orElse(templates.choices().getFirst())
                .plan();
        List<Job> parts = Entries.of(
                Job.of(input, facts, monitor).reading(Job.ALL_ROWS, monitor, Job.Showing.FIRST_REJECTED_ROWS),
                outer.tokenizer(),
                outer.tree().limits(),
                folder);
        return Entries.importEach(wanted(row, parts), folder, (part, own) -> convert(row, part, own));
    }

    /** A replay of one entry leaves out the others. An entry's id is its import's and a number. */
    private static List<Job> wanted(Import row, List<Job> parts) {
        String entry = row.id()
                + StringUtils.substring(
                        Objects.toString(row.replayOf(), ""), row.id().length());
        List<Job> named = parts.stream()
                .filter(part -> part.facts().importId().equals(entry))
                .toList();
        return named.isEmpty() ? parts : named;
    }

    private Spooled convert(Import row, Job job, Path folder) throws IOException {
        Optional<Templates.Choice> choice = templates.choose(job.facts().name(), row.file());
        if (choice.isEmpty()) {
            Plan any = templates.choices().getFirst().plan().with(List.of());
            return spooled(new Engine(any).run(job.refusedFor(templates.noneFits()), folder), List.of(), null, "");
        }
        Plan plan = choice.get().plan();
        Map<Output, Map<Sink.Form, Output>> forms = new LinkedHashMap<>();
        for (Output output : plan.outputs()) {
            forms.put(output, formsOf(output));
        }
        List<Output> documents =
                forms.values().stream().flatMap(of -> of.values().stream()).toList();
        Outcome outcome = new Engine(plan.with(documents)).run(job, folder);
        Report report = outcome.report();
        if (report.status() == Status.REFUSED) {
            return spooled(outcome, List.of(), null, choice.get().hash());
        }
        List<Parcel> datasets = new ArrayList<>();
        forms.forEach((output, written) -> {
            Map<Sink.Form, Path> files = new EnumMap<>(Sink.Form.class);
            written.forEach((form, document) -> files.put(form, folder.resolve(document.fileName())));
            datasets.add(new DatasetParcel(report, output, files, stop));
        });
        // Equal bytes mean something else under another template.
        String key = row.allowsDuplicate()
                ? null
                : Hashes.of(List.of(choice.get().pattern(), ContentKey.of(job, report, plan, folder)));
        return spooled(outcome, datasets, key, choice.get().hash() + outcome.referenceHashes());
    }

    private Spooled spooled(Outcome outcome, List<Parcel> datasets, @Nullable String contentKey, String template)
            throws IOException {
        Report report = outcome.report();
        Optional<Path> marked = outcome.errors().map(errors -> errors.resolveSibling(KeptFaults.MARKED));
        if (marked.isPresent()) {
            Files.writeString(marked.get(), PreviewWriter.whole(outcome.faults()));
        }
        return new Spooled(
                datasets,
                outcome.errors().map(file -> new ErrorsParcel(report, file, stop)),
                outcome.rejects().map(file -> new RejectsParcel(report, file)),
                marked,
                new ReportParcel(report, outcome.reportFile()),
                contentKey,
                template);
    }

    private Map<Sink.Form, Output> formsOf(Output output) throws IOException {
        int mostBytes = Document.ANY_SIZE;
        Set<Sink.Form> read = EnumSet.noneOf(Sink.Form.class);
        for (Address address : routing.of(output.name())) {
            Sink sink = address.sink();
            read.add(sink.takesFiles() && output.joiner().isEmpty() ? Sink.Form.DOCUMENT : sink.form());
            mostBytes = Math.min(mostBytes, sink.mostBytes(address.place()));
        }
        Map<Sink.Form, Output> forms = new EnumMap<>(Sink.Form.class);
        // A dataset that goes nowhere is still counted.
        for (Sink.Form form : read.isEmpty() ? Set.of(Sink.Form.DOCUMENT) : read) {
            forms.put(
                    form,
                    switch (form) {
                        case DOCUMENT -> output;
                        case MESSAGES -> output.asMessages(routing.keys().get(output.name()), mostBytes);
                        case ROWS -> Document.stored(output.flat().orElseThrow());
                    });
        }
        return forms;
    }
}
