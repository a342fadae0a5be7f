package org.feedmill.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.feedmill.testing.Command;
import org.feedmill.testing.Folders;
import org.feedmill.testing.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunCommandTest {
    @TempDir
    Path folder;

    private Command runOnce(String feed) throws IOException {
        return new Site(folder)
                .feed("numbers", feed.replace("file:", "file:~/"), Site.NUMBERS)
                .runOnce();
    }

    private void drop(String name, String text) throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("in")).resolve(name), text);
    }

    @Test
    void onceDrainsTheInboxAndKeepsErrorsBesideTheInputIfTheyHaveNoTarget() throws IOException {
        drop("a.csv", "n\n1\nx\n");
        drop("other.txt", "n\n2\n");

        Command command = runOnce("{from: 'file:in?includeExt=csv', to: 'file:out', settle: 300ms}");

        assertThat(command.exit()).isZero();
        assertThat(Folders.contents(folder.resolve("out"))).containsExactly("{\"n\":1}\n");
        String id = Folders.names(folder.resolve("in/.done")).get(0);
        assertThat(Folders.names(folder.resolve("in/.done").resolve(id)))
                .containsExactlyInAnyOrder(
                        "a.csv",
                        "a." + id + ".errors.ndjson",
                        "a." + id + ".marked.json",
                        "a." + id + ".rejects.csv",
                        "a." + id + ".report.json");
        assertThat(folder.resolve("in/other.txt")).exists();
    }

    @Test
    void onceEndsWithStatusOneWhileATargetIsDownAndTheNextRunDeliversInOrder() throws IOException {
        String feed = "{from: 'file:in', to: 'file:out', settle: 0s}";
        drop("a.csv", "n\n1\n");
        Files.writeString(folder.resolve("out"), "in the way");

        Command down = runOnce(feed);
        Files.delete(folder.resolve("out"));
        drop("a.csv", "n\n2\n");
        Command up = runOnce(feed);

        assertThat(down.exit()).isEqualTo(1);
        assertThat(down.err()).contains("a file is in the way");
        assertThat(up.exit()).isZero();
        assertThat(up.out()
                        .lines()
                        .filter(line -> line.endsWith(".rows.ndjson"))
                        .toList())
                .hasSize(2)
                .isSorted();
        assertThat(Folders.contents(folder.resolve("out"))).containsExactly("{\"n\":1}\n", "{\"n\":2}\n");
    }

    @Test
    void aTargetThatIsALinkToTheInboxIsAnError() throws IOException {
        drop("a.csv", "n\n1\n");
        Files.createSymbolicLink(folder.resolve("out"), folder.resolve("in"));

        assertThat(runOnce("{from: 'file:in', to: 'file:out'}").err()).contains("is the inbox");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {form: 'file:in', to: 'file:out'}                     | Did you mean 'from'?
            {from: 'file:in'}                                     | 'to' is missing
            {from: 'file:in', to: 'file:x/../in'}                 | is the inbox
            {from: 'file:in?delete=true', to: 'file:out'}         | unknown option 'delete'
            {from: 'file:in', to: 'file:out?fileName=secret'}     | no options
            {from: 'sftp://me:secret@127.0.0.1:1/in?move=x', to: 'file:out'} | unknown option 'move'
            {from: 'file:{{env:FEEDMILL_UNSET}}', to: 'file:out'} | has no value
            {from: 'file:in', to: 'file:out', settle: soon}       | a time such as
            """)
    void aWrongFeedStartsNothing(String feed, String words) throws IOException {
        Command command = runOnce(feed);

        assertThat(command.exit()).isEqualTo(2);
        assertThat(command.err()).contains("feed.yaml, line 1", words).doesNotContain("secret");
        assertThat(folder.resolve("in")).doesNotExist();
    }
}
