#include "model/schema.h"

#include "model/definition.h"

typedef struct {
    GString *text;
    const char *open[16];
    guint depth;
} Schema;

/* Loose beyond ASCII, because validators disagree on which characters are letters. */
#define NAME_PATTERN "[0-9A-Z_a-z&#xAA;-&#x10FFFF;]+"

/* The arguments are escaped. */
G_GNUC_PRINTF(2, 3)
static void line(Schema *schema, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append_printf(schema->text, "%*s%s\n", 2 * (int)schema->depth + 2, "", text);
}

static void begin(Schema *schema, const char *pattern, const char *name)
{
    if (name)
        line(schema, "<%s name=\"%s\">", pattern, name);
    else
        line(schema, "<%s>", pattern);
    schema->open[schema->depth++] = pattern;
}

static void end_to(Schema *schema, guint depth)
{
    while (schema->depth > depth) {
        schema->depth--;
        line(schema, "</%s>", schema->open[schema->depth]);
    }
}

static void write_help(Schema *schema, const char *help)
{
    if (help)
        line(schema, "<a:documentation>%s</a:documentation>", help);
}

static const char *pattern_for(const SjSettingSpec *setting)
{
    if (setting == sj_settings_find(sj_common_settings, "x") ||
        setting == sj_settings_find(sj_common_settings, "y"))
        return "position";
    bool is_name = setting == sj_settings_find(sj_common_settings, "id") ||
                   setting == sj_settings_find(sj_parameter_settings, "name") ||
                   setting == sj_settings_find(sj_result_settings, "name");
    return is_name ? "name" : nullptr;
}

/* `type` is given for a block's own attributes, whose expressions may come by wire instead. */
static void write_setting(Schema *schema, const SjSettingSpec *setting, const SjBlockType *type)
{
    guint depth = schema->depth;
    bool is_optional = !(setting->flags & SJ_SETTING_REQUIRED) || setting->applies ||
                       (type && SJ_KIND_IS_EXPRESSION(setting->kind));
    if (is_optional)
        begin(schema, "optional", nullptr);
    begin(schema, "attribute", setting->name);
    write_help(schema, setting->help);
    if (type && setting == sj_settings_find(sj_common_settings, "type")) {
        line(schema, "<value>%s</value>", type->name);
    } else if (setting == sj_settings_find(sj_model_settings, "format")) {
        line(schema, "<value type=\"decimal\">%d</value>", SJ_FORMAT_VERSION);
    } else if (pattern_for(setting)) {
        line(schema, "<ref name=\"%s\"/>", pattern_for(setting));
    } else if (setting->kind == SJ_KIND_CHOICE) {
        begin(schema, "choice", nullptr);
        for (const SjChoice *choice = setting->choices; choice->name; choice++)
            line(schema, "<value>%s</value>", choice->name);
        if (is_optional)
            line(schema, "<value/>");
    }
    end_to(schema, depth);
}

static void write_settings(Schema *schema, const SjSettingSpec *settings, const SjBlockType *type)
{
    for (const SjSettingSpec *setting = settings; setting && setting->name; setting++)
        write_setting(schema, setting, type);
}

static void begin_element(Schema *schema, const char *name, const char *help)
{
    begin(schema, "element", name);
    write_help(schema, help);
    line(schema, "<ref name=\"xml-attributes\"/>");
}

static void write_other_columns(Schema *schema, const SjTableSpec *table)
{
    begin(schema, "zeroOrMore", nullptr);
    begin(schema, "attribute", nullptr);
    write_help(schema, table->other_columns);
    begin(schema, "nsName", nullptr);
    if (table->columns && table->columns->name)
        begin(schema, "except", nullptr);
    for (const SjSettingSpec *column = table->columns; column && column->name; column++)
        line(schema, "<name>%s</name>", column->name);
}

static void write_all_but_type(Schema *schema)
{
    for (const SjSettingSpec *setting = sj_common_settings; setting->name; setting++) {
        if (!g_str_equal(setting->name, "type"))
            write_setting(schema, setting, nullptr);
    }
}

/* Which settings a use has only its definition can say. */
static void write_use(Schema *schema)
{
    guint count;
    const SjBlockType *const *types = sj_registry_types(&count);
    begin_element(schema, "block", "A use of a definition");
    guint depth = schema->depth;
    write_all_but_type(schema);
    begin(schema, "attribute", "type");
    line(schema, "<data type=\"token\"><except>");
    for (guint i = 0; i < count; i++)
        line(schema, "  <value>%s</value>", types[i]->name);
    for (const SjBlockType *const *type = sj_connector_types; *type; type++)
        line(schema, "  <value>%s</value>", (*type)->name);
    line(schema, "</except></data>");
    end_to(schema, depth);
    write_other_columns(schema, &(SjTableSpec){ .columns = sj_common_settings,
                                                .other_columns = "A parameter of the definition" });
}

/* With the type first in a group, a validator gives up at once on each type that a block is not. */
static void write_block(Schema *schema, const SjBlockType *type)
{
    begin(schema, "element", "block");
    write_help(schema, type->summary);
    guint outside = schema->depth;
    begin(schema, "group", nullptr);
    write_setting(schema, sj_settings_find(sj_common_settings, "type"), type);
    line(schema, "<ref name=\"xml-attributes\"/>");
    write_all_but_type(schema);
    write_settings(schema, type->settings, type);
    if (sj_block_type_is_live(type))
        write_setting(schema, &sj_check_setting, type);
    write_setting(schema, &sj_stream_setting, type);
    guint depth = schema->depth;
    if (type->language) {
        write_other_columns(schema, &(SjTableSpec){ .columns = sj_common_settings,
                                                    .other_columns = "Declared by the script" });
        line(schema, "<name>%s</name>", sj_stream_setting.name);
        end_to(schema, depth);
    }
    end_to(schema, outside);
    if (!type->tables || !type->tables->name)
        return;
    begin(schema, "zeroOrMore", nullptr);
    begin(schema, "choice", nullptr);
    depth = schema->depth;
    if (type->language)
        line(schema, "<element name=\"script\"><text/></element>");
    for (const SjTableSpec *table = type->tables; table->name; table++) {
        begin_element(schema, table->name, table->help);
        write_settings(schema, table->columns, nullptr);
        if (table->other_columns)
            write_other_columns(schema, table);
        end_to(schema, depth);
    }
}

static void write_part(Schema *schema, const SjPartSpec *part, bool is_inner)
{
    guint depth = schema->depth, count;
    const SjBlockType *const *types = sj_registry_types(&count);
    if (g_str_equal(part->name, "block")) {
        for (guint i = 0; i < count; i++)
            line(schema, "<ref name=\"%s-block\"/>", types[i]->name);
        return;
    }
    begin_element(schema, part->name, nullptr);
    write_settings(schema, part->settings, nullptr);
    if (is_inner && g_str_equal(part->name, "parameter"))
        write_setting(schema, &sj_stream_setting, nullptr);
    if (g_str_equal(part->name, "definition"))
        line(schema, "<ref name=\"inner-parts\"/>");
    if (g_str_equal(part->name, "note"))
        line(schema, "<text/>");
    if (part->rows) {
        begin(schema, "zeroOrMore", nullptr);
        begin_element(schema, part->rows->name, part->rows->help);
        write_settings(schema, part->rows->columns, nullptr);
    }
    end_to(schema, depth);
}

static void write_parts(Schema *schema, const char *name, bool has_uses, bool is_inner)
{
    begin(schema, "define", name);
    begin(schema, "zeroOrMore", nullptr);
    begin(schema, "choice", nullptr);
    guint depth = schema->depth;
    for (const SjPartSpec *part = sj_diagram_parts; part->name; part++) {
        if (!sj_part_is_for_model(part->name) || (!is_inner && !g_str_equal(part->name, "run") &&
                                                  !g_str_equal(part->name, "definition")))
            write_part(schema, part, is_inner);
    }
    for (const SjBlockType *const *type = sj_connector_types; is_inner && *type; type++) {
        write_block(schema, *type);
        end_to(schema, depth);
    }
    if (has_uses)
        write_use(schema);
    end_to(schema, 0);
}

static void write_around_run(Schema *schema, const char *parts)
{
    guint depth = schema->depth;
    begin(schema, "group", nullptr);
    line(schema, "<ref name=\"%s\"/>", parts);
    begin(schema, "optional", nullptr);
    write_part(schema, sj_diagram_part("run"), false);
    line(schema, "<ref name=\"%s\"/>", parts);
    end_to(schema, depth);
}

/* Only in a model that has definitions may a block have a type that is not known here. */
static void write_model(Schema *schema)
{
    begin(schema, "start", nullptr);
    begin_element(schema, "model", nullptr);
    write_settings(schema, sj_model_settings, nullptr);
    begin(schema, "choice", nullptr);
    write_around_run(schema, "parts");
    begin(schema, "interleave", nullptr);
    write_around_run(schema, "parts-and-uses");
    begin(schema, "oneOrMore", nullptr);
    write_part(schema, sj_diagram_part("definition"), false);
    end_to(schema, 0);
    write_parts(schema, "parts", false, false);
    write_parts(schema, "parts-and-uses", true, false);
    write_parts(schema, "inner-parts", true, true);
}

char *sj_schema_write(void)
{
    Schema schema = { g_string_new(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<grammar xmlns=\"http://relaxng.org/ns/structure/1.0\"\n"
        "         xmlns:a=\"http://relaxng.org/ns/compatibility/annotations/1.0\"\n"
        "         datatypeLibrary=\"http://www.w3.org/2001/XMLSchema-datatypes\">\n") };
    write_model(&schema);
    guint count;
    const SjBlockType *const *types = sj_registry_types(&count);
    for (guint i = 0; i < count; i++) {
        g_autofree char *name = g_strconcat(types[i]->name, "-block", nullptr);
        begin(&schema, "define", name);
        write_block(&schema, types[i]);
        end_to(&schema, 0);
    }
    g_string_append(
        schema.text,
        "  <define name=\"name\">\n"
        "    <data type=\"token\">\n"
        "      <param name=\"pattern\">\\s*" NAME_PATTERN "\\s*</param>\n"
        "    </data>\n"
        "  </define>\n"
        "  <define name=\"position\">\n"
        "    <choice><data type=\"double\"/><value/></choice>\n"
        "  </define>\n"
        "  <define name=\"xml-attributes\">\n"
        "    <zeroOrMore>\n"
        "      <attribute><nsName ns=\"http://www.w3.org/XML/1998/namespace\"/></attribute>\n"
        "    </zeroOrMore>\n"
        "    <zeroOrMore>\n"
        "      <attribute><nsName ns=\"http://www.w3.org/2001/XMLSchema-instance\"/></attribute>\n"
        "    </zeroOrMore>\n"
        "  </define>\n"
        "</grammar>\n");
    return g_string_free(schema.text, false);
}
