package org.feedmill.bench.wide;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.feedmill.bench.GeneratedFile;
import org.feedmill.bench.Layout;
import org.feedmill.bench.calls.CallsGenerator;
import org.feedmill.bench.calls.CallsTable;
import org.feedmill.bench.calls.CsvDialect;

/** The cases' inputs and templates, in one folder. Inputs are kept from run to run, and templates written anew. */
record CaseFiles(Layout layout, int rows) {
    Path csv(String name, CallsTable table) throws IOException {
        return csv(name, table, CsvDialect.PLAIN, UTF_8);
    }

    Path csv(String name, CallsTable table, CsvDialect dialect, Charset charset) throws IOException {
        return GeneratedFile.ensureBinary(file(name + ".csv"), bytes -> {
            // Unlike the charset, its encoder fails on a letter that it lacks.
            try (Writer out = new BufferedWriter(new OutputStreamWriter(bytes, charset.newEncoder()))) {
                dialect.write(table, out);
            }
        });
    }

    Path gzip(String name, Path plain) throws IOException {
        return GeneratedFile.ensureBinary(file(name + ".csv.gz"), bytes -> {
            try (OutputStream out = new GZIPOutputStream(bytes)) {
                Files.copy(plain, out);
            }
        });
    }

    Path xls(String name, CallsTable table) throws IOException {
        return GeneratedFile.ensureBinary(file(name + ".xls"), out -> XlsWriter.write(table, out));
    }

    Path callsTemplate() {
        return layout.feed("calls").resolve("template.yaml");
    }

    Path callsTemplateWith(String name, String section) throws IOException {
        return template(name, Files.readString(callsTemplate()) + section + "\n");
    }

    /** The calls' template, with its columns once for each call of a row. */
    Path sideBySideTemplate(String name) throws IOException {
        String calls = Files.readString(callsTemplate());
        int firstColumn = calls.indexOf("    - {name:");
        StringBuilder yaml = new StringBuilder(calls.substring(0, firstColumn));
        for (int number = 1; number <= Tables.CALLS_SIDE_BY_SIDE; number++) {
            yaml.append(calls.substring(firstColumn).replaceAll("name: \\w+", "$0" + number));
        }
        return template(name, yaml.toString());
    }

    Path ownTemplate(String name) {
        return layout.feed("wide").resolve(name + ".yaml");
    }

    /** A copy, since the template names a generated file that must lie beside it. */
    Path lookupTemplate(String name) throws IOException {
        GeneratedFile.ensure(file("customers.csv"), Tables::writeCustomers);
        return template(name, Files.readString(ownTemplate(name)));
    }

    private Path template(String name, String yaml) throws IOException {
        Path template = file(name + ".yaml");
        Files.createDirectories(template.getParent());
        return Files.writeString(template, yaml);
    }

    private Path file(String fileName) {
        // The sum rises when either version does.
        return layout.inputs("wide", CallsGenerator.VERSION + Tables.VERSION, rows)
                .resolve(fileName);
    }
}
