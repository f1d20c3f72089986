"""The Club view's kept record: rating it, adding files to it, and its workbook."""
