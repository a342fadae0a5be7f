package org.feedmill.workbook;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.feedmill.testing.Book;
import org.feedmill.testing.Book.Format;
import org.feedmill.testing.Book.Shown;
import org.feedmill.testing.Conversion;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WorkbookRejectsTest {
    private static final String TEMPLATE = """
            parser:
              fileValues: [{name: account, cell: Cover!A1}]
              columns: [{name: qty, type: integer}, {name: zip}, {name: day, type: date}, {name: note}, {name: paid, type: boolean}]
            """;
    private static final String NOTE = "=1+1 <&> _x0041_ \u0001\r\n😀";

    @ParameterizedTest
    @EnumSource(Format.class)
    void theyCanBeMendedAndImportedAgain(Format file) throws IOException {
        Object[] header = {"qty", "zip", "day", "note", "paid"};
        Book book = new Book(file)
                .from1904()
                .sheet("Cover")
                .row("A-7")
                .sheet("Q1 & Q2")
                .row()
                .row("", "Title")
                .row(header)
                .row(1)
                .row(
                        "many",
                        new Shown(123, "00000"),
                        new Shown(43923, "d/m/yy"),
                        file == Format.XLS
                                ? NOTE
                                : NOTE.replace("_x0041", "_x005F_x0041").replace("\u0001", "_x0001_"),
                        true)
                .sheet("Fine")
                .row(header)
                .row(2)
                .sheet("Q3")
                .row()
                .row("", "Title")
                .row(header)
                .row(FormulaError.NA);

        byte[] rejects = Conversion.of(TEMPLATE, book.bytes()).files().get("rejects.xlsx");

        ByteArrayOutputStream mended = new ByteArrayOutputStream();
        try (Workbook opened = WorkbookFactory.create(new ByteArrayInputStream(rejects))) {
            assertThat(opened).extracting(sheet -> sheet.getSheetName()).containsExactly("Cover", "Q1 & Q2", "Q3");
            assertThat(opened.getSheetAt(1).getRow(1).getCell(1).getStringCellValue())
                    .isEqualTo("Title");
            Row first = opened.getSheetAt(1).getRow(3);
            assertThat(first.getCell(3).getCellType()).isEqualTo(CellType.STRING);
            assertThat(first.getCell(3).getStringCellValue()).isEqualTo(NOTE);
            assertThat(opened.getSheetAt(2).getRow(3).getCell(0).getErrorCellValue())
                    .isEqualTo(FormulaError.NA.getCode());
            first.createCell(0).setCellValue(5);
            opened.getSheetAt(2).createRow(3).createCell(0).setCellValue(6);
            opened.write(mended);
        }
        assertThat(Conversion.of(TEMPLATE, mended.toByteArray()).values("rows"))
                .hasSize(2)
                .satisfiesExactly(
                        first -> assertThat(first)
                                .startsWith("5,00123,2024-04-03,=1+1 <&> _x0041_")
                                .endsWith(",true"),
                        last -> assertThat(last).isEqualTo("6,null,null,null,null"));
    }
}
