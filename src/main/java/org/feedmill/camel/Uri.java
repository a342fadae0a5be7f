package org.feedmill.camel;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.apache.camel.CamelContext;
import org.apache.camel.Component;
import org.apache.camel.Endpoint;
import org.apache.camel.spi.UriEndpoint;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.feedmill.FeedmillException;
import org.feedmill.config.Names;
import org.feedmill.config.Setting;
import org.feedmill.deliver.Secrets;

/** An endpoint's URI in a setting. Its errors never repeat the URI or Camel's words on it, which may hold a secret. */
record Uri(Setting setting, String resolved, CamelContext camel) {
    private static final Pattern OPTION =
            Pattern.compile("[?&]([^=&]*)(?:=(?:RAW\\(.*?\\)(?=&|$)|RAW\\{.*?}(?=&|$)|[^&]*))?", Pattern.DOTALL);

    private static final Pattern RAW = Pattern.compile("=RAW(?:\\(.*?\\)|\\{.*?})(?=&|$)", Pattern.DOTALL);
    private static final Pattern CUT_PASSWORD =
            Pattern.compile("[\\w+.:-]+://[^:/?@\\[]*:(?:\\d+\\?[^=@]*|(?!\\d+[/?,])[^@?]*\\?[^@]*)@");

    static Uri of(Setting setting, CamelContext camel, Secrets secrets) {
        Uri uri = new Uri(
                setting, secrets.learn(new Placeholders(camel).textOf(setting)).strip(), camel);
        if (CUT_PASSWORD.matcher(uri.resolved).lookingAt()) {
            throw uri.error("has a ? in the password before its host. Write that as the option password=RAW(...).");
        }
        return uri;
    }

    String scheme() {
        return resolved.matches("(?s)[\\w+.-]+:.*") ? StringUtils.substringBefore(resolved, ":") : "";
    }

    String name() {
        return nameIn(setting);
    }

    /** As written, less its user and options, so that it is the same on all instances and holds no secret. */
    static String nameIn(Setting setting) {
        return StringUtils.abbreviate(
                StringUtils.substringBefore(
                        setting.text().replaceFirst("^([^/?]*:/{0,2})[^?]*@(?=[^@?]*(\\?|$))", "$1"), "?"),
                200);
    }

    List<String> options() {
        return optionsOf(resolved);
    }

    private static List<String> optionsOf(String uri) {
        return uri.contains("?")
                ? OPTION.matcher(uri.substring(uri.indexOf('?')))
                        .results()
                        .map(option -> option.group(1))
                        .toList()
                : List.of();
    }

    boolean has(String option) {
        return options().contains(option);
    }

    void allowOnly(List<String> allowed) {
        List<String> all = options();
        for (String option : all) {
            if (allowed.isEmpty()) {
                throw error("takes a folder with no options.");
            }
            if (!allowed.contains(option)) {
                // What follows a password may be the rest of it.
                boolean mayBeSecret = !setting.text().contains(option + "=")
                        || (all.indexOf(option) > 0
                                && all.get(all.indexOf(option) - 1).matches("(?i).*pass.*")
                                && !resolved.contains("=RAW"));
                throw mayBeSecret
                        ? error(
                                "has an option that a feed does not take. If a password holds an &, write it as RAW(...).")
                        : setting.error(Names.unknown("option", option, allowed));
            }
        }
    }

    void refuse(List<String> refused) {
        for (String option : refused) {
            if (has(option)) {
                throw error("has the option " + option + ", which Feedmill sees to itself. Remove it.");
            }
        }
    }

    <T extends Endpoint> T endpoint(Class<T> type) {
        String text = requireComponent().useRawUri() ? resolved : withRawKept();
        try {
            return camel.getEndpoint(text, type);
        } catch (RuntimeException e) {
            if (ExceptionUtils.indexOfType(e, PatternSyntaxException.class) >= 0) {
                throw error(
                        "has an option that is no regular expression. For a pattern such as *.csv, use antInclude or antExclude.");
            }
            if (name().contains("${")) {
                throw error("has a ${...} in its path, which is fixed. Only {{placeholders}} can stand there.");
            }
            String unknown = StringUtils.substringAfter(ExceptionUtils.getRootCauseMessage(e), "Unknown parameters");
            throw error(optionsOf(setting.text()).stream()
                    .filter(option -> unknown.contains(option + "=") && option.matches("[a-z][a-zA-Z]+"))
                    .findFirst()
                    .map(option -> "has the option " + option + ", which " + scheme() + ": does not take.")
                    .orElse("is not a valid " + scheme()
                            + ": URI. Check its path and its options, and write a password as RAW(...)."));
        }
    }

    /** In a raw value Camel decodes {@code %25}, and once more any escape that follows a closing bracket. */
    private String withRawKept() {
        return RAW.matcher(resolved).replaceAll(found -> {
            String raw = found.group().replace("%25", "%2525");
            int bracket = raw.indexOf(raw.charAt(raw.length() - 1));
            return Matcher.quoteReplacement(
                    raw.substring(0, bracket) + raw.substring(bracket).replace("%", "%25"));
        });
    }

    /** The endpoint, which must be able to consume if it is a source, and else to produce. */
    Endpoint endpointAs(boolean source) {
        Endpoint endpoint = endpoint(Endpoint.class);
        UriEndpoint declared = endpoint.getClass().getAnnotation(UriEndpoint.class);
        if (declared != null && (source ? declared.producerOnly() : declared.consumerOnly())) {
            throw error("is a " + scheme() + ": URI, which cannot be a " + (source ? "source." : "target."));
        }
        return endpoint;
    }

    Component requireComponent() {
        if (scheme().isEmpty()) {
            throw error("must be a Camel URI, such as file:data/inbox.");
        }
        Component component = camel.getComponent(scheme());
        if (component == null) {
            throw error("needs Camel's " + scheme()
                    + " component. Put its jars on the class path, or into FEEDMILL_PLUGINS.");
        }
        return component;
    }

    /** The message goes on from the setting's key. */
    FeedmillException error(String predicate) {
        return setting.error("'" + setting.key() + "' " + predicate);
    }
}
