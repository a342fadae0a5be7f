package org.feedmill.deliver;

import java.util.List;
import org.feedmill.Report;

/**
 * What has become of an offered input so far.
 *
 * @param status its verdict, or {@code waiting} or {@code held}
 * @param reports those that have just been published: none if it is unfinished or was known, and several for an archive
 */
public record Receipt(String importId, String status, List<Report> reports) {}
