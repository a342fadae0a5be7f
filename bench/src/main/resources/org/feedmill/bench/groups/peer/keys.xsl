<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:key name="group" match="row" use="concat(@division, '|', @country)"/>
  <xsl:template match="/rows">
    <Users>
      <xsl:for-each select="row[generate-id() = generate-id(key('group', concat(@division, '|', @country))[1])]">
        <xsl:variable name="users" select="key('group', concat(@division, '|', @country))"/>
        <Division name="{@division}" country="{@country}" size="{count($users)}">
          <xsl:for-each select="$users">
            <User id="{@id}"><xsl:value-of select="@name"/></User>
          </xsl:for-each>
        </Division>
      </xsl:for-each>
    </Users>
  </xsl:template>
</xsl:stylesheet>
