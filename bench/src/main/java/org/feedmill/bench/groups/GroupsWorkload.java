package org.feedmill.bench.groups;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.feedmill.bench.Companies;
import org.feedmill.bench.Contender;
import org.feedmill.bench.Dice;
import org.feedmill.bench.FeedmillConvert;
import org.feedmill.bench.FeedmillFeed;
import org.feedmill.bench.FeedmillLauncher;
import org.feedmill.bench.GeneratedFile;
import org.feedmill.bench.JavaPeer;
import org.feedmill.bench.Layout;
import org.feedmill.bench.Workload;

/** Users in random order become XML, in 5,000 groups by two keys. */
public record GroupsWorkload(Layout layout, int rows) implements Workload {
    private static final int VERSION = 1;
    private static final int DIVISIONS = 100;
    private static final int COUNTRIES = 50;
    private static final String PEERS = "org.feedmill.bench.groups.peer.";

    @Override
    public String name() {
        return "groups";
    }

    @Override
    public String title() {
        return String.format(Locale.ROOT, "Unsorted rows to XML in groups, %,d rows", rows);
    }

    @Override
    public Path input() throws IOException {
        return GeneratedFile.ensure(layout.inputs(name(), VERSION, rows).resolve("users.csv"), this::write);
    }

    private void write(Writer out) throws IOException {
        Dice dice = new Dice(VERSION);
        out.write("id,name,division,country\n");
        for (int row = 1; row <= rows; row++) {
            out.write(row + "," + Companies.pick(dice) + (dice.oneIn(20) ? " & Co" : "") + ",Division "
                    + dice.nextInt(DIVISIONS) + ",C" + dice.nextInt(COUNTRIES) + "\n");
        }
    }

    @Override
    public List<Contender> contenders() {
        FeedmillLauncher launcher = new FeedmillLauncher(layout);
        return List.of(
                new FeedmillConvert(launcher, layout.feed(name()).resolve("template.yaml")),
                new FeedmillFeed(launcher, layout.feed(name())),
                new JavaPeer(layout, "hand-written", "woodstox", PEERS + "HandWrittenPeer", JavaPeer.XML),
                new JavaPeer(layout, "jdk-xslt", "fastcsv", PEERS + "XsltPeer", JavaPeer.XML),
                new JavaPeer(layout, "saxon", "saxon", PEERS + "XsltPeer", JavaPeer.XML));
    }
}
