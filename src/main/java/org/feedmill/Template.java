package org.feedmill;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.feedmill.config.Limits;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.template.Plan;
import org.feedmill.tokenize.Tokenizer;
import org.feedmill.tokenize.Tokenizers;

/**
 * How one kind of file is imported: a template's YAML, checked and compiled once. Any number of processes and threads may
 * share one.
 */
public final class Template {
    static final Template EMPTY = new Template(Section.empty(), Path.of(""));

    private final Section sections;
    private final Path folder;
    private final Map<Stage, Plan> plans = new ConcurrentHashMap<>();

    private Template(Section sections, Path folder) {
        this.sections = sections;
        this.folder = folder;
    }

    /**
     * Loads a template's file.
     *
     * @throws FeedmillException of kind {@code TEMPLATE}, with the line of the first mistake
     */
    public static Template load(Path file) {
        return checked(Setting.read(file), file.resolveSibling(""));
    }

    /**
     * Reads a template's text. Paths in it start from the working folder.
     *
     * @throws FeedmillException of kind {@code TEMPLATE}, with the line of the first mistake
     */
    public static Template parse(String yaml) {
        return checked(Setting.parse(yaml, "template", Path.of("")), Path.of(""));
    }

    /**
     * Reads a template's text in which any path is a mistake, so that whoever wrote it cannot read this machine's files.
     *
     * @throws FeedmillException of kind {@code TEMPLATE}, with the line of the first mistake
     */
    public static Template parseWithoutFiles(String yaml) {
        return checked(Setting.parseWithoutFiles(yaml, "template"), Path.of(""));
    }

    private static Template checked(Setting yaml, Path folder) {
        Template template = new Template(Plan.sections(yaml), folder);
        template.compiled(Stage.CONVERT);
        return template;
    }

    /** This template with one section replaced. Its mistakes show when a stage needs it. */
    Template with(String section, String yaml) {
        return new Template(sections.with(Setting.parse(yaml, section, folder)), folder);
    }

    Charset encoding() {
        return Tokenizers.encoding(sections);
    }

    Tokenizer tokenizer() {
        return Tokenizers.read(sections, limits());
    }

    Limits limits() {
        return Limits.read(sections);
    }

    /** The plan up to the parser, or the whole plan. */
    Plan plan(Stage last) {
        if (!sections.has("parser")) {
            throw new FeedmillException(
                    FeedmillException.Kind.TEMPLATE, "There is no parser. Give a template or a parser section.");
        }
        return compiled(last);
    }

    private Plan compiled(Stage last) {
        return last == Stage.PARSE
                ? plans.computeIfAbsent(Stage.PARSE, _ -> Plan.read(sections.without("lookups", "converter", "output")))
                : plans.computeIfAbsent(Stage.CONVERT, _ -> Plan.read(sections));
    }
}
