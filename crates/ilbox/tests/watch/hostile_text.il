// Names and strings that would do harm as markup or on a terminal. </script><img src=x onerror=alert(1)>
.class sealed '<b>Evil' extends System.ValueType
{
    .field public string '</script><!--'
}

.method static void Main()
{
    .entrypoint
    .locals init (valuetype '<b>Evil' '<i>\033[2J', object boxed)
    ldloca 0
    ldstr "</script><script>document.title='taken'</script>\033[31m/* data */"
    stfld string '<b>Evil'::'</script><!--'
    ldloc 0
    box valuetype '<b>Evil'
    stloc boxed
    ldstr "<img src=x onerror=alert(2)>\033]0;title\007"
    call void System.Console::WriteLine(string)
    ret
}
