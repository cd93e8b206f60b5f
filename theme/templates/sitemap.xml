<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for code in site.languages %}
{% for page in pages|sort(attribute="url") %}
  <url><loc>{{ site.url }}/{{ site.folder_of(code) }}{{ page.url }}</loc></url>
{% endfor %}
{% endfor %}
</urlset>
