from tests.support.table import lobby, table, written

__all__ = ["lobby", "table", "written"]
