' What Visual Basic asks of a runtime: its own library, late binding, filters, `On Error` and `Async`.
Imports System, System.Linq, System.Threading.Tasks, Microsoft.VisualBasic

Class Account
    Public Property Balance As Decimal

    Public Function Deposit(amount As Decimal, Optional note As String = "none") As String
        Balance += amount
        Return note & " " & Balance
    End Function
End Class

Module Ledger
    Function Resumed(divisor As Integer) As String
        On Error Resume Next
        Resumed = 1 \ divisor
        Return Err.Number & " " & Err.Description
    End Function

    Async Function Parsed(text As String) As Task(Of Integer)
        Await Task.Delay(1)
        Try
            Return CInt(text)
        Catch thrown As InvalidCastException When thrown.Message.Contains(text)
            Return -1
        End Try
    End Function

    Sub Main()
        Dim words = Split("the quick brown fox")
        Console.WriteLine(UCase(Mid(words(1), 2, 3)) & Format(1234.5, "#,##0.00") & (words(2) Like "b*[m-o]"))
        Console.WriteLine(String.Join(";", From word In words Group By word.Length Into Count()))
        Console.WriteLine(Resumed(0) & Parsed("12").Result & Parsed("twelve").Result)
        Dim late As Object = New Account
        late.balance = words.Length ' boxes: Int32
        Console.WriteLine(late.Deposit(3) & late.Deposit(note:="named", amount:="1") & (late.Balance + "1"))
    End Sub
End Module
