package org.feedmill.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.feedmill.testing.Site;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The console's pages in Chromium. Screenshots of them are left in {@code target/screenshots}. */
@DisabledOnOs(OS.WINDOWS)
class BrowserTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";
    private static final String HEADER = "Payments of March\nid;payee;day;amount\n";
    private static final String BAD_ROWS = "2;Blue Cafe;31.02.2024;4,20\n4;Hill Farm;15.03.2024;" + MARKUP + "\n";
    private static final String PAYMENTS =
            HEADER + "1;Corner Shop;01.03.2024;12,50\n" + BAD_ROWS + "5;Mill Ltd;16.03.2024;1.300,00\n";
    private static final String TEMPLATE = """
            parser:
              decimalMark: ","
              columns:
                - {name: id, type: integer}
                - {name: payee}
                - {name: day, type: date, format: dd.MM.yyyy}
                - {name: amount, type: decimal}
            """;

    @TempDir
    Path folder;

    private Site site;

    @BeforeEach
    void setUp() throws IOException {
        site = new Site(folder)
                .settings(Served.ANY_PORT)
                .feed("payments", "{from: 'file:~/in', to: 'file:~/out', settle: 0s}", TEMPLATE);
    }

    @Test
    void aUserFindsTheBadCellsOfADroppedFileAndDownloadsItsRejects() throws Exception {
        try (Browser browser = new Browser(site.path("downloads"));
                Served served = new Served(site)) {
            browser.driver.get(served.address().toString());
            browser.awaitTexts(".feed .badge", "healthy");
            browser.saveScreenshot("feeds");
            browser.click("Imports");

            site.drop("march.csv", PAYMENTS);

            browser.awaitTexts(".list .badge", "partial");
            browser.awaitTexts(".legend .partial", "1 partial");
            browser.saveScreenshot("imports");
            browser.click("march.csv");
            browser.awaitTexts("td.fault", "31.02.2024", MARKUP);
            assertThat(browser.texts(".rejected th")).containsExactly("4", "5");
            assertThat(browser.texts("main img")).isEmpty();
            browser.saveScreenshot("import");

            browser.click("Download rejects");

            Browser.eventually()
                    .until(() -> site.names("downloads").stream().anyMatch(name -> name.endsWith(".rejects.csv")));
            assertThat(site.contents("downloads")).containsExactly(HEADER + BAD_ROWS);
            assertThat(browser.complaints()).isEmpty();
        }
    }

    @Test
    void aUserReplaysARefusedFileOnceItsTemplateIsMended() throws Exception {
        try (Browser browser = new Browser(site.path("downloads"));
                Served served = new Served(site)) {
            site.drop("april.csv", "id;payee;day;sum\n1;Corner Shop;01.04.2024;2,50\n");
            browser.driver.get(served.address() + "#/imports/" + served.awaitImport("april.csv", "refused"));
            browser.awaitTexts(".faults code", "missing-column");

            site.write("routes/payments/template.yaml", TEMPLATE.replace("name: amount", "name: amount, header: sum"));
            browser.click("Replay");

            browser.awaitTexts("h1 .badge", "delivered");
            assertThat(site.contents("out")).singleElement().asString().contains("\"amount\":2.50");
            assertThat(browser.complaints()).isEmpty();
        }
    }

    @Test
    void theWorkbenchInfersATemplateAndFollowsItsEdits() throws Exception {
        Path sample = site.write(
                "sample.csv", HEADER + "1;Corner Shop;01.03.2024;12,50\n2;" + MARKUP + ";16.03.2024;1.300,00\n");
        try (Browser browser = new Browser(site.path("downloads"));
                Served served = new Served(site)) {
            browser.driver.get(served.address() + "#/workbench");

            browser.find("#sample").sendKeys(sample.toString());

            browser.awaitTexts("#tokenize td:last-child", "", "amount", "12,50", "1.300,00");
            browser.awaitTexts("#parse td:last-child", "12.50", "1300.00");
            browser.awaitTexts("#parse td:nth-child(3)", "Corner Shop", MARKUP);

            browser.find("#template")
                    .sendKeys(Keys.chord(Keys.CONTROL, Keys.END), "converter: [{dataset: paid, rulez: []}]");
            browser.awaitTexts(".gutter .fault", "9");
            assertThat(browser.texts(".said")).singleElement().asString().contains("Did you mean 'rules'?");

            browser.find("#template")
                    .sendKeys(
                            Keys.BACK_SPACE.toString().repeat("z: []}]".length()),
                            "s: [{set: share, expr: 100 / (id - 1)}]}]");
            browser.awaitTexts("#convert .reasons code", "bad-value");
            browser.awaitTexts("#convert tr:last-child td:last-child", "100");
            assertThat(browser.texts(".said p, #parse .fault, main img")).isEmpty();
            browser.saveScreenshot("workbench");

            browser.click("Save template");
            Browser.eventually().until(() -> Files.exists(site.path("downloads/template.yaml")));
            assertThat(site.path("downloads/template.yaml")).content().contains("format: dd.MM.yyyy", "set: share");
            assertThat(browser.complaints()).isEmpty();
        }
    }

    @Test
    void withATokenThePageAsksForIt() throws Exception {
        site.settings("console: {port: 0, token: 0123456789abcdef}");
        try (Browser browser = new Browser(site.path("downloads"));
                Served served = new Served(site)) {
            browser.driver.get(served.address().toString());

            browser.find("#token").sendKeys("guess", Keys.ENTER);
            browser.awaitTexts(".token .notice", "That token is wrong.");
            browser.find("#token").sendKeys("0123456789abcdef", Keys.ENTER);

            browser.awaitTexts(".feed h2 a", "payments");
        }
    }
}
