package org.feedmill.convert;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.feedmill.ImportProcess;
import org.feedmill.Template;
import org.feedmill.testing.Conversion;
import org.feedmill.testing.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LookupTest {
    private static final String REFERENCE = """
            lookups:
              known: {file: known.csv, template: {parser: {decimalMark: ., columns: [{name: id, type: decimal}, {name: name}]}}}
            parser: {columns: [{name: n, type: integer}]}
            """;
    private static final String JOINED =
            REFERENCE + "converter: [{dataset: rows, rules: [{set: name, lookup: known, match: {id: n}}]}]";

    @TempDir
    Path folder;

    private static Conversion convert(String template, String input, String known) {
        return Conversion.of(template, input.getBytes(UTF_8), Map.of("known.csv", known));
    }

    @Test
    void keysCompareAsValuesAndNullMatchesNothing() {
        String known = "id,name\n1.00,one\n,nobody\n2,two\n2.0,twin\n";
        String input = "n,x\n01,\n,x\n2,\n3,\nx,\n";

        Conversion strict = convert(JOINED, input, known);
        assertThat(strict.rows()).containsExactly("{'n':1,'name':'one'}");
        assertThat(strict.errors())
                .containsExactly("3 n no-match", "4 n many-matches", "5 n no-match", "6 n bad-value");
        assertThat(strict.text("errors.ndjson")).contains("lines 4 and 5 both have that");
        assertThat(convert(JOINED.replace("match:", "missing: keep, match:"), input, known)
                        .rows())
                .containsExactly("{'n':1,'name':'one'}", "{'n':null,'name':null}", "{'n':3,'name':null}");
    }

    @Test
    void aBadRowInAReferenceFileStopsTheImportUnlessItsTemplateAllowsIt() {
        String known = "id,name\n1,one\nx,two\n";

        assertThat(convert(JOINED, "n\n1", known).said()).contains("known.csv has a fault on line 3, in 'id'");
        assertThat(convert(JOINED.replace("template: {", "template: {errors: {maxRejected: 1}, "), "n\n1", known)
                        .rows())
                .hasSize(1);
        assertThat(Conversion.of(JOINED, "n\n1").said()).contains("line 2: the reference file", "cannot be read");
    }

    @Test
    void aRowThatIsRejectedCannotBeLookedUpHoweverLongTheChain() {
        String template = """
                parser:
                  tables:
                    - {name: lines, columns: [{name: order}, {name: sku}]}
                    - {name: orders, columns: [{name: id}, {name: customer}]}
                    - {name: customers, columns: [{name: code}, {name: city}]}
                converter:
                  - {dataset: lines, from: lines, rules: [{set: customer, lookup: orders, match: {id: order}}]}
                  - {dataset: orders, from: orders, rules: [{set: city, lookup: customers, match: {code: customer}}]}
                """;

        Conversion conversion =
                Conversion.of(template, "order,sku\n1,A\n2,B\n\nid,customer\n1,x\n2,y\n\ncode,city\nx,Oslo\n");

        assertThat(conversion.rows("lines")).containsExactly("{'order':'1','sku':'A','customer':'x'}");
        assertThat(conversion.errors()).containsExactly("3 order no-match", "7 customer no-match");
        assertThat(Conversion.of(template, "order,sku\n1,A\n").errors())
                .singleElement()
                .asString()
                .endsWith("missing-column");
    }

    @Test
    void aTableCanLookInItselfBySeveralKeys() {
        String template = """
                parser: {columns: [{name: firm}, {name: id}, {name: boss}, {name: name}]}
                converter:
                  - dataset: rows
                    drop: [firm, id, boss]
                    rules: [{set: chief, take: name, lookup: rows, match: {firm: firm, id: boss}, missing: keep}]
                """;

        assertThat(Conversion.of(template, "firm,id,boss,name\na,1,2,p\na,2,,q\nb,2,,r\n")
                        .values("rows"))
                .containsExactly("p,q", "q,null", "r,null");
    }

    @Test
    void aDatasetCanBeFromAReferenceFileWhoseUnmatchedRowsAreNoFault() {
        String template = REFERENCE + """
                converter:
                  - {dataset: rows}
                  - {dataset: names, from: known, where: id > 0, rules: [{set: name, expr: upper(name)}]}
                """;
        String shaped =
                template + "output: {shape: {$each: rows, names: {$each: names, $match: id = n, $value: '{name}'}}}";
        String known = "id,name\n0,none\n1,one\n2,two\n";

        assertThat(convert(template, "n\n1", known).rows("names"))
                .containsExactly("{'id':1,'name':'ONE'}", "{'id':2,'name':'TWO'}");
        assertThat(convert(shaped, "n\n1", known).rows("document")).containsExactly("{'names':['ONE']}");
        assertThat(convert(shaped, "n\n1", known).counts()).containsExactly(1L, 0L, 1L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {set: name, lookup: knwon, match: {id: n}}                   | Did you mean 'known'?
            {set: name, lookup: known, match: {name: n}}                 | could never match
            {set: who, lookup: known, match: {id: n}}                    | unknown column of 'known' 'who'
            {set: [a, b], lookup: known, match: {id: n}, take: name}     | takes 1 name
            {set: name, lookup: known, match: {}}                        | as in {id: customerId}
            """)
    void aMistakeIsTold(String rule, String words) {
        assertThat(Conversion.of(REFERENCE + "converter: [{dataset: rows, rules: [" + rule + "]}]", "n\n1")
                        .said())
                .contains("line 4:", words);
    }

    @Test
    void theNextImportSeesAChangeEvenWithTheSameSizeAndDate() throws IOException {
        try (Site site = new Site(folder).feed("to: file:~/out\nduplicates: allow", JOINED)) {
            Path known = site.write("routes/numbers/known.csv", "id,name\n1,one\n");
            FileTime old = FileTime.from(Instant.EPOCH);
            Files.setLastModifiedTime(known, old);
            site.start();
            site.drop("a.csv", "n\n1");
            site.heard.awaitImport(1);
            Files.setLastModifiedTime(Files.writeString(known, "id,name\n1,uno\n"), old);
            site.drop("b.csv", "n\n1");
            site.heard.awaitImport(2);

            assertThat(site.contents("out"))
                    .containsExactly("{\"n\":1,\"name\":\"one\"}\n", "{\"n\":1,\"name\":\"uno\"}\n");
        }
    }

    @Test
    void anUnchangedReferenceFileIsParsedOnce() throws IOException {
        Files.writeString(folder.resolve("known.csv"), "id,name\n1,one\n");
        Template template = Template.load(Files.writeString(
                folder.resolve("template.yaml"),
                JOINED.replace(
                        "template: {",
                        "template: {converter: [{dataset: known, rules: [{set: name, from: file.importId}]}], ")));
        Set<Object> names = new HashSet<>();
        for (int i = 0; i < 2; i++) {
            try (ImportProcess process = new ImportProcess()
                    .file(Files.writeString(folder.resolve("a.csv"), "n\n1"))
                    .template(template)) {
                process.convert()
                        .rows("rows")
                        .forEach(row -> names.add(row.values().get("name")));
            }
        }

        assertThat(names).hasSize(1).doesNotContainNull();
    }
}
