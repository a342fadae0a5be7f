package org.feedmill.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;
import org.feedmill.testing.Site;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Chromium, as found on the PATH. Without it a test is skipped, or fails if {@code FEEDMILL_BROWSER} is {@code required}. */
final class Browser implements AutoCloseable {
    private static final Path SCREENSHOTS = Path.of("target", "screenshots");

    final ChromeDriver driver;

    Browser(Path downloads) {
        Optional<File> chromium = onPath("chromium", "chromium-browser", "google-chrome");
        Optional<File> chromedriver = onPath("chromedriver");
        boolean isInstalled = chromium.isPresent() && chromedriver.isPresent();
        if ("required".equals(System.getenv("FEEDMILL_BROWSER"))) {
            assertThat(isInstalled)
                    .as("chromium and chromedriver are on the PATH")
                    .isTrue();
        }
        assumeTrue(isInstalled, "chromium and chromedriver are not on the PATH");

        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.orElseThrow())
                .addArguments(
                        "--headless",
                        "--window-size=1440,1000",
                        "--disable-gpu",
                        "--disable-quic",
                        "--disable-dev-shm-usage",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--no-first-run",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
                .setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        // As root, Chromium does not start in its sandbox.
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.orElseThrow())
                        .build(),
                options);
        driver.manage().timeouts().implicitlyWait(Duration.ofMinutes(1));
    }

    private static Optional<File> onPath(String... names) {
        return Stream.of(names)
                .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                        .map(folder -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
    }

    /** The page draws itself anew as its data changes. */
    static ConditionFactory eventually() {
        return Site.eventually().pollInSameThread().ignoreException(StaleElementReferenceException.class);
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    void awaitTexts(String selector, String... texts) {
        eventually().untilAsserted(() -> assertThat(texts(selector)).containsExactly(texts));
    }

    List<String> texts(String selector) {
        return ((List<?>) driver.executeScript(
                        "return [...document.querySelectorAll(arguments[0])].map(node => node.textContent)", selector))
                .stream().map(String::valueOf).toList();
    }

    /** Clicks the link or button that says so. */
    void click(String label) {
        eventually()
                .untilAsserted(() -> driver.findElement(By.xpath("(//a | //button)[. = '" + label + "']"))
                        .click());
    }

    /** Script errors, failed requests and what the page's security policy has blocked. */
    List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                .map(LogEntry::getMessage)
                .toList();
    }

    void saveScreenshot(String name) throws IOException {
        Files.write(
                Files.createDirectories(SCREENSHOTS).resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
    }

    @Override
    public void close() {
        driver.quit();
    }
}
