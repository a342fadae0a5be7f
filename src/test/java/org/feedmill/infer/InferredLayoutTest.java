package org.feedmill.infer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.feedmill.testing.Book;
import org.feedmill.testing.Command;
import org.feedmill.testing.Conversion;
import org.feedmill.testing.Packed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How {@code infer} finds a file's tables, headers and rows. */
class InferredLayoutTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Item,Net price\npen,1.50\nink,2.25\n",
                "Item;Net price\r\npen;1,50\r\nink;2,25\r\n",
                "Item\tNet price\npen\t1.50\n\nink\t2.25",
                "sep=|\nItem|Net price\npen|1.50\nink|2.25",
                "Prices, March\nAccount;4711\n\nItem;Net price\npen;1,50\nink;2,25",
                "Item,Net price\n,[EUR]\npen,1.50\nink,2.25",
                "Item,Net price\npen,1.50\nItem,Net price\nink,2.25",
                "Item,Net price\npen,1.50\nink,2.25\nTotal,3.75",
                "Item,Net price\npen,1.50\nink,2.25\n\nPrinted on 31 March",
                "Item,Net price\npen,1.50\nSubtotal,1.50\nink,2.25\nSubtotal,2.25\nTotal,3.75"
            })
    void aTableIsTheSameHoweverItWasSaved(String file) throws IOException {
        assertThat(Inferred.from(file).rows())
                .containsExactly("{'item':'pen','netPrice':1.50}", "{'item':'ink','netPrice':2.25}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Pending,", "n/a,n/a", "soon,1.50 EUR"})
    void aFirstRowWithWordsForItsValuesIsNoRowOfUnits(String row) throws IOException {
        assertThat(Inferred.from("day,sum\n" + row + "\n2024-01-31,2.50\n2024-02-01,3.50")
                        .rows())
                .hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"red,M\n", "red,\n", "red,M\n\n"})
    void aColumnOfWordsThatTurnsToFiguresHasItsHeaderOnTop(String row) throws IOException {
        for (int above : List.of(1, 40, 300)) {
            Inferred inferred = Inferred.from(
                    "item,colour,size\n" + ("shirt," + row).repeat(above) + "cap,blue,L\njeans,blue,32\njeans,grey,34");

            assertThat(inferred.rows())
                    .hasSize(above + 3)
                    .last()
                    .isEqualTo("{'item':'jeans','colour':'grey','size':'34'}");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Total", "Subtotal", "Total for %s", "%s Total"})
    void totalsAmongTheDataAreSkippedWhateverTheirFiguresAndGroups(String label) throws IOException {
        String file = "region,item,net\nNorth,pen,1020.00\n" + label.formatted("North")
                + ",,\"1,020.00\"\nSouth,ink,-5.00\n" + label.formatted("South") + ",,-5.00\nTotal Oil,fuel,2.00";

        Inferred inferred = Inferred.from(file);

        assertThat(inferred.rows()).hasSize(3);
        assertThat(Conversion.of(inferred.template(), file.replace("South", "Far East"))
                        .values("rows"))
                .hasSize(3)
                .noneMatch(row -> row.contains("null"));
    }

    @Test
    void footersWithAFigureAreSkippedButShortRowsAreKept() throws IOException {
        assertThat(Inferred.from("day,text,net\n2024-01-31,pen,1.50\n\nClosing balance,,9.00\nRecords:,1")
                        .rows())
                .hasSize(1);
        assertThat(Inferred.from("id,name,note\n1,Ann,ok\n2,Bob,fine\n3").rows())
                .hasSize(3);
        assertThat(Inferred.from("name,age,note\nAnn,30,ok\nBob,40,fine\nCid\nDan")
                        .rows())
                .hasSize(4);
    }

    @Test
    void aSecondRowOfHeadingsIsNoData() throws IOException {
        assertThat(Inferred.from("Region,Sales,Sales\n,Actual,Budget\nNorth,1,2")
                        .rows())
                .containsExactly("{'region':'North','sales':1,'sales_2':2}");
    }

    @Test
    void headingsMayBeYearsOrNumberedNames() throws IOException {
        assertThat(Inferred.from("2023,2024\n1,2\n3,4").rows()).startsWith("{'column2023':1,'column2024':2}");
        assertThat(Inferred.from("V100,V101\n1,2\n3,4").rows()).startsWith("{'v100':1,'v101':2}");
    }

    @Test
    void aFileWithNoHeaderKeepsItsFirstRow() throws IOException {
        assertThat(Inferred.from("pen,2024-01-31,2\nink,2024-02-01,3").rows())
                .containsExactly(
                        "{'column1':'pen','column2':'2024-01-31','column3':2}",
                        "{'column1':'ink','column2':'2024-02-01','column3':3}");
    }

    @Test
    void aShortRecordAboveRowsWithNoHeaderIsNoData() throws IOException {
        Inferred inferred = Inferred.from("K|4711\n" + "pen|20240131|2.50\n".repeat(3));

        assertThat(inferred.rows()).hasSize(3).containsOnly("{'column1':'pen','column2':'2024-01-31','column3':2.50}");
        assertThat(inferred.template()).contains("# Line 1 stands above the data.");
    }

    @Test
    void aHeaderOverNothingButWordsIsDoubted() throws IOException {
        Inferred inferred = Inferred.from("name,town\nAnn,Leeds");

        assertThat(inferred.rows()).containsExactly("{'name':'Ann','town':'Leeds'}");
        assertThat(inferred.template()).contains("If it is data, set header: false.");
    }

    @Test
    void headingsThatAreEmptyOrStandTwiceGoByPosition() throws IOException {
        assertThat(Inferred.from("Sum,,sum,not\n1,2,3,4").rows())
                .containsExactly("{'sum':1,'column2':2,'sum_2':3,'not_2':4}");
    }

    @Test
    void sheetsThatDifferAreTablesAndSheetsThatAreAlikeAreOne() throws IOException {
        Inferred unlike = Inferred.from(Book.xlsx()
                .sheet("Open orders")
                .row("Orders of March")
                .row()
                .row("Id", "Day", "Zip")
                .row(1, new Book.Shown(45_355, "d-mmm-yy"), new Book.Shown(1067, "00000"))
                .sheet("Lines")
                .row("Order", "Price")
                .row(1, 2.5)
                .bytes());
        Inferred alike = Inferred.from(Book.xlsx()
                .sheet("Jan")
                .row("n")
                .row(1)
                .sheet("Feb")
                .row("n")
                .row(2)
                .bytes());

        assertThat(unlike.conversion().rows("openOrders")).containsExactly("{'id':1,'day':'2024-03-04','zip':'01067'}");
        assertThat(unlike.conversion().rows("lines")).containsExactly("{'order':1,'price':2.5}");
        assertThat(alike.rows()).containsExactly("{'n':1}", "{'n':2}");
    }

    @Test
    void aSheetWithOnlyANoteIsNotRequiredOfLaterFiles() throws IOException {
        Inferred inferred = Inferred.from(Book.xlsx()
                .sheet("About")
                .row("Exported on Monday")
                .sheet("Data")
                .row("n")
                .row(1)
                .bytes());

        assertThat(Conversion.of(
                                inferred.template(), Book.xlsx().row("n").row(2).bytes())
                        .rows("data"))
                .containsExactly("{'n':2}");
    }

    @Test
    void totalsOfAColumnThatStaysTextAreSkipped() throws IOException {
        assertThat(Inferred.from("item;net\npen;1,240\nink;2,500\nTotal;3,740").rows())
                .hasSize(2);
    }

    @Test
    void packedFilesAreOpened() throws IOException {
        Inferred archive = Inferred.from(Packed.zip("stops.txt", "id,lat\n1,2.5", "trips.txt", "stop,at\n1,6:00:00"));

        assertThat(Inferred.from(Packed.gzip("n\n1".getBytes(UTF_8))).rows()).containsExactly("{'n':1}");
        assertThat(archive.conversion().rows("trips")).containsExactly("{'stop':1,'at':'06:00:00'}");
    }

    @Test
    void anEncodingIsTakenAndNeverGuessed() throws IOException {
        byte[] file = "town;n\nŁódź;1".getBytes(Charset.forName("windows-1250"));

        Command unasked = Inferred.run(file);

        assertThat(unasked.exit()).isEqualTo(4);
        assertThat(unasked.out()).isEmpty();
        assertThat(unasked.err()).contains("line 2", "--encoding");
        assertThat(Inferred.from(file, "--encoding", "windows-1250").rows()).containsExactly("{'town':'Łódź','n':1}");
    }

    @Test
    void aDamagedRowIsToldOfAndBendsNoColumn() throws IOException {
        Inferred inferred = Inferred.from("item,price\npen,1.50\nink, blue,2.25\npad,3.00");

        assertThat(inferred.template()).startsWith("# 1 of the sample's rows is rejected with this template. Line 3");
        assertThat(inferred.conversion().rows())
                .containsExactly("{'item':'pen','price':1.50}", "{'item':'pad','price':3.00}");
    }

    @Property(tries = 200, seed = "7")
    void anyHeadingsGiveATemplateThatLoadsAndKeepsEachColumn(
            @ForAll @Size(min = 1, max = 4)
                    List<
                                    @Chars({
                                        'a', 'B', 'ł', ' ', '_', '-', '#', ':', '{', '\'', '"', '\\', '\n', '\u001b',
                                        '&', '*', '%'
                                    })
                                    @StringLength(max = 5) String>
                            headings)
            throws IOException {
        StringBuilder header = new StringBuilder("c;d;e;f;g");
        headings.forEach(heading ->
                header.append(";\"").append(heading.replace("\"", "\"\"")).append('"'));

        Inferred inferred = Inferred.from(header + "\n1;1;1;1;1" + ";7".repeat(headings.size()));

        assertThat(inferred.template()).doesNotContain("\u001b");
        assertThat(inferred.rows())
                .singleElement()
                .asString()
                .matches("\\{'c':1,'d':1,'e':1,'f':1,'g':1(,'[^']+':7){" + headings.size() + "}}");
    }
}
