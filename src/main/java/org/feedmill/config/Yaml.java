package org.feedmill.config;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.feedmill.FeedmillException;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/**
 * Reads YAML into nodes, and holds it to a size and a depth as if its aliases were written out. The library bounds no depth,
 * and its 50 aliases can still double a list 25 times.
 */
public final class Yaml {
    private static final int MOST_CHARACTERS = 3 << 20;
    private static final int DEEPEST = 500;

    private Yaml() {}

    static String text(Path file) {
        try (Reader in = new YamlUnicodeReader(Files.newInputStream(file))) {
            StringWriter text = new StringWriter();
            IOUtils.copyLarge(in, text, 0, MOST_CHARACTERS + 1);
            return text.toString();
        } catch (CharacterCodingException e) {
            throw error(file, 1, "not valid YAML in UTF-8. Save it in that encoding.");
        } catch (IOException e) {
            throw new FeedmillException(FeedmillException.Kind.TEMPLATE, "Cannot read " + file, e);
        }
    }

    /** The text of a file that another reader will parse, once it is known to be within the bounds. */
    public static String boundedText(Path file) {
        String text = text(file);
        compose(file, text);
        return text;
    }

    /** Empty if the text has no document. The file is what errors call it. */
    static Optional<Node> compose(Path file, String text) {
        if (text.length() > MOST_CHARACTERS) {
            throw error(
                    file, 1, "the YAML has more than " + MOST_CHARACTERS + " characters. Move long tables to lookups.");
        }
        LoadSettings settings = LoadSettings.builder()
                .setMaxAliasesForCollections(Integer.MAX_VALUE)
                .setCodePointLimit(MOST_CHARACTERS)
                // With a smaller buffer, a long value takes quadratic time.
                .setBufferSize(text.length() + 1)
                .build();
        try {
            return new Composer(settings, new BoundedParser(file, text, settings)).getSingleNode();
        } catch (MarkedYamlEngineException e) {
            throw error(
                    file,
                    lineOf(e.getProblemMark()),
                    "not valid YAML: " + e.getProblem() + ". Check the indentation and brackets, and put text that"
                            + " holds any of : , # [ ] { } in quotes.");
        } catch (NumberFormatException _) {
            throw error(
                    file,
                    1,
                    "not valid YAML: an escape such as \\x or \\U is no character. Put a backslash in single quotes.");
        } catch (YamlEngineException e) {
            throw error(file, 1, "not valid YAML in UTF-8: " + e.getMessage());
        }
    }

    static int lineOf(Optional<Mark> mark) {
        return mark.map(Mark::getLine).orElse(0) + 1;
    }

    private static FeedmillException error(Path file, int line, String message) {
        return Mistakes.placed(file, line, null, message);
    }

    /** A value, measured with its aliases written out. */
    private static final class Extent {
        long start;
        long characters;
        int depth;
        boolean isWhole;
    }

    private static final class BoundedParser extends ParserImpl {
        private final Path file;
        private final int written;
        private final Deque<Extent> open = new ArrayDeque<>();
        private final Map<Anchor, Extent> anchored = new HashMap<>();
        private long addedByAliases;
        private @Nullable Event previous;

        BoundedParser(Path file, String text, LoadSettings settings) {
            super(settings, new StreamReader(settings, text));
            this.file = file;
            this.written = text.length();
        }

        @Override
        public Event next() {
            Event event = super.next();
            if (event instanceof MappingStartEvent && previous instanceof MappingStartEvent) {
                throw errorAt(event, "not valid YAML: a value that starts with a {{placeholder}} must be in quotes.");
            }
            previous = event;
            switch (event) {
                case AliasEvent alias -> repeat(alias);
                case ScalarEvent scalar -> end(begin(scalar), scalar);
                case CollectionStartEvent start -> {
                    open.push(begin(start));
                    holdInOpen(0, start);
                }
                case CollectionEndEvent end -> end(open.pop(), end);
                default -> {}
            }
            return event;
        }

        private Extent begin(NodeEvent event) {
            Extent value = new Extent();
            value.start = place(event.getStartMark());
            event.getAnchor().ifPresent(anchor -> anchored.put(anchor, value));
            return value;
        }

        private void end(Extent value, Event event) {
            value.characters = place(event.getEndMark()) - value.start;
            value.isWhole = true;
            holdInOpen(value.depth, event);
        }

        private long place(Optional<Mark> mark) {
            return mark.orElseThrow().getIndex() + addedByAliases;
        }

        /** An alias with no anchor is left to the composer. */
        private void repeat(AliasEvent alias) {
            Extent value = anchored.get(alias.getAlias());
            if (value == null) {
                return;
            }
            if (!value.isWhole) {
                throw errorAt(
                        alias,
                        "*" + alias.getAlias() + " stands inside what it names, so the YAML is nested more than "
                                + DEEPEST + " deep. Remove it.");
            }
            addedByAliases += value.characters;
            if (written + addedByAliases > MOST_CHARACTERS) {
                throw errorAt(
                        alias,
                        "with its aliases written out, the YAML has more than " + MOST_CHARACTERS
                                + " characters. Use fewer, or none inside what another names.");
            }
            holdInOpen(value.depth, alias);
        }

        /** Notes that the innermost open list or map holds a value of this depth. */
        private void holdInOpen(int depth, Event event) {
            if (open.size() + depth > DEEPEST) {
                throw errorAt(event, "the YAML is nested too deeply, over " + DEEPEST + " levels. Check the brackets.");
            }
            Extent holder = open.peek();
            if (holder != null) {
                holder.depth = Math.max(holder.depth, depth + 1);
            }
        }

        private FeedmillException errorAt(Event event, String message) {
            return error(file, lineOf(event.getStartMark()), message);
        }
    }
}
