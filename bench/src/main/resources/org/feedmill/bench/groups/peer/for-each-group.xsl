<xsl:stylesheet version="3.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:template match="/rows">
    <Users>
      <xsl:for-each-group select="row" group-by="concat(@division, '|', @country)">
        <Division name="{@division}" country="{@country}" size="{count(current-group())}">
          <xsl:for-each select="current-group()">
            <User id="{@id}"><xsl:value-of select="@name"/></User>
          </xsl:for-each>
        </Division>
      </xsl:for-each-group>
    </Users>
  </xsl:template>
</xsl:stylesheet>
