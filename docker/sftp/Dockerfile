# OpenSSH as a partner's SFTP server, for the example feed.
FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends openssh-server \
    && rm -rf /var/lib/apt/lists/* /etc/ssh/ssh_host_* \
    && useradd --home-dir / --shell /usr/sbin/nologin partner \
    && install -d /run/sshd /srv/sftp \
    && install -d -o partner -g partner /srv/sftp/inbox
COPY sshd_config /etc/ssh/sshd_config
COPY start /usr/local/bin/start
CMD ["sh", "/usr/local/bin/start"]
