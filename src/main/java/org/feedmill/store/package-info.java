/** A folder on this machine or on an SFTP server. */
@NullMarked
package org.feedmill.store;

import org.jspecify.annotations.NullMarked;
