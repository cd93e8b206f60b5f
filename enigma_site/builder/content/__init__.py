"""From the files of content/ to the pages and files of the site."""
