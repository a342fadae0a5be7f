package org.feedmill.bench.scale;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.function.IOFunction;
import org.feedmill.bench.BenchException;
import org.feedmill.bench.Contender;
import org.feedmill.bench.CustomContender;
import org.feedmill.bench.Entrant;
import org.feedmill.bench.FeedmillConvert;
import org.feedmill.bench.FeedmillLauncher;
import org.feedmill.bench.FeedmillOutput;
import org.feedmill.bench.Layout;
import org.feedmill.bench.LineCount;
import org.feedmill.bench.Outcome;
import org.feedmill.bench.calls.CallsTable;
import org.feedmill.bench.calls.CallsWorkload;
import org.feedmill.bench.calls.FilesWorkload;
import org.feedmill.bench.calls.WorkbookWorkload;
import org.feedmill.bench.flows.FlowsWorkload;
import org.feedmill.bench.groups.GroupsWorkload;
import org.feedmill.bench.payments.PaymentsWorkload;

/** Enters each workload at any size, with the counts that it must give. */
final class Jobs {
    interface Job {
        Entrant enter(String name, int rows) throws IOException;
    }

    private final Layout layout;
    private final FeedmillLauncher launcher;

    Jobs(Layout layout) {
        this.layout = layout;
        launcher = new FeedmillLauncher(layout);
    }

    Entrant calls(String name, int rows) throws IOException {
        return new Entrant(
                toNdjson(name, template("calls")), new CallsWorkload(layout, rows).input(), countsOfCalls(rows));
    }

    Entrant workbook(String name, int rows) throws IOException {
        return new Entrant(
                toNdjson(name, template("calls")), new WorkbookWorkload(layout, rows).input(), countsOfCalls(rows));
    }

    Entrant payments(String name, int lines) throws IOException {
        Path input = new PaymentsWorkload(layout, lines).input();
        try (Stream<String> records = Files.lines(input)) {
            long payments = records.filter(line -> line.startsWith("D")).count();
            return new Entrant(toNdjson(name, template("payments")), input, Outcome.ofCounts(payments, 0));
        }
    }

    Entrant flows(String name, int rows) throws IOException {
        FlowsWorkload flows = new FlowsWorkload(layout, rows);
        return new Entrant(toNdjson(name, flows.flowsTemplate()), flows.input(), Outcome.ofCounts(rows, 0));
    }

    Entrant groups(String name, int rows) throws IOException {
        return new Entrant(
                convert(name, template("groups"), Jobs::countUsers),
                new GroupsWorkload(layout, rows).input(),
                Outcome.ofCounts(rows, 0));
    }

    /** Here the values cost little beside opening the files, so they are compared too. */
    Entrant files(String name, int rows) throws IOException {
        FilesWorkload files = new FilesWorkload(layout, rows);
        Contender feed = files.feed();
        return new Entrant(
                new CustomContender(name, feed, feed::outcome),
                files.input(),
                CallsTable.of(rows).expected());
    }

    private Path template(String workload) {
        return layout.feed(workload).resolve("template.yaml");
    }

    private Contender toNdjson(String name, Path template) {
        return convert(name, template, LineCount::of);
    }

    private Contender convert(String name, Path template, IOFunction<Path, Long> countRecords) {
        return new CustomContender(name, new FeedmillConvert(launcher, template), folder -> {
            Path out = folder.resolve("out");
            return Outcome.ofCounts(countRecords.apply(FeedmillOutput.document(out)), FeedmillOutput.rejectedRows(out));
        });
    }

    private Outcome countsOfCalls(int rows) {
        int good = new CallsWorkload(layout, rows).goodRows().cardinality();
        return Outcome.ofCounts(good, rows - good);
    }

    private static long countUsers(Path document) throws IOException {
        long users = 0;
        try (InputStream in = Files.newInputStream(document)) {
            XMLStreamReader xml = XMLInputFactory.newFactory().createXMLStreamReader(in);
            while (xml.hasNext()) {
                users += xml.next() == XMLStreamReader.START_ELEMENT
                                && xml.getLocalName().equals("User")
                        ? 1
                        : 0;
            }
        } catch (XMLStreamException e) {
            throw new BenchException(document + " is no XML: " + e.getMessage());
        }
        return users;
    }
}
