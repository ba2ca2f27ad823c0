// Each `Fill` method takes memory in its own way until there is none. Its entry point catches that.
.class Node extends System.Object {
    .field public object next
    .method public specialname rtspecialname instance void .ctor(object next) {
        ldarg.0  ldarg next  stfld object Node::next  ret
    }
}

.class Mortal extends Node {
    .method public specialname rtspecialname instance void .ctor(object next) {
        ldarg.0  ldarg next  call instance void Node::.ctor(object)  ret
    }
    .method family virtual instance void Finalize() { ret }
}

// There is always one of these waiting for its finalizer after a collection.
.class Phoenix extends System.Object {
    .method public specialname rtspecialname instance void .ctor() { ret }
    .method family virtual instance void Finalize() {
        ldarg.0  call void System.GC::ReRegisterForFinalize(object)  ret
    }
}

.class Program extends System.Object {
    .field static object kept
    .field static int32 count

    .method static void FillList() {
        more: ldsfld object Program::kept  newobj instance void Node::.ctor(object)  stsfld object Program::kept
        br more
    }

    .method static void FillMortals() {
        more: ldsfld object Program::kept  newobj instance void Mortal::.ctor(object)  stsfld object Program::kept
        br more
    }

    .method static void FillSlowlyAmongMortals() {
        more: ldsfld object Program::kept  newobj instance void Node::.ctor(object)  stsfld object Program::kept
        ldnull  newobj instance void Mortal::.ctor(object)  pop
        ldc.i4 500  newarr uint8  pop
        br more
    }

    .method static void FillBesidePhoenix() {
        newobj instance void Phoenix::.ctor()  pop
        call void Program::FillList()  ret
    }

    .method static void FillWide() {
        .locals (object[] row, int32 index)
        more: ldc.i4 200000  newarr object  stloc row
        ldloc row  ldc.i4.0  ldsfld object Program::kept  stelem.ref
        ldloc row  stsfld object Program::kept
        ldc.i4.1  stloc index
        next: ldloc row  ldloc index  ldnull  newobj instance void Node::.ctor(object)  stelem.ref
        ldloc index  ldc.i4.1  add  dup  stloc index  ldc.i4 200000  blt next
        br more
    }

    .method static void FillHandles() {
        more: ldstr "target"
        call valuetype System.Runtime.InteropServices.GCHandle System.Runtime.InteropServices.GCHandle::Alloc(object)
        pop  br more
    }

    .method static void FillRegistrations() {
        ldnull  newobj instance void Mortal::.ctor(object)  stsfld object Program::kept
        more: ldsfld object Program::kept  call void System.GC::ReRegisterForFinalize(object)  br more
    }

    .method static void FillInterned() {
        more: ldsfld int32 Program::count  ldc.i4.1  add  stsfld int32 Program::count
        ldsflda int32 Program::count  call instance string System.Int32::ToString()
        ldc.i4 200  callvirt instance string System.String::PadLeft(int32)
        call string System.String::Intern(string)  pop  br more
    }

    .method static void FillScratch() {
        ldc.i4.s 120  ldc.i4 60000  newobj instance void System.String::.ctor(char, int32)  ldstr "x"
        ldc.i4.s 121  ldc.i4 1000  newobj instance void System.String::.ctor(char, int32)
        callvirt instance string System.String::Replace(string, string)  pop  ret
    }

    .method static void FillDeep() {
        .locals (object held)
        ldnull  newobj instance void Node::.ctor(object)  stloc held
        ldsfld int32 Program::count  ldc.i4.1  add  dup  stsfld int32 Program::count  ldc.i4 50000  bge bottom
        call void Program::FillDeep()  ret
        bottom: call void Program::FillList()  ret
    }

    .method static void Catch(native int fill) {
        .try { ldarg fill  calli void()  leave done }
        catch System.OutOfMemoryException { pop  ldstr "caught"  call void System.Console::WriteLine(string)  leave done }
        done: ret
    }

    // The first allocation is an instruction's.
    .method static void GoOn() {
        ldnull  stsfld object Program::kept
        ldc.i4 1000  newarr int64  ldlen  conv.i4  call void System.Console::WriteLine(int32)  ret
    }

    // The first allocation is the library's.
    .method static void GoOnWithText() {
        ldnull  stsfld object Program::kept
        ldc.i4.s 120  ldc.i4 1000  newobj instance void System.String::.ctor(char, int32)
        callvirt instance int32 System.String::get_Length()  call void System.Console::WriteLine(int32)  ret
    }

    .method static void List() {
        ldftn void Program::FillList()  call void Program::Catch(native int)  call void Program::GoOn()  ret
    }
    .method static void Mortals() {
        ldftn void Program::FillMortals()  call void Program::Catch(native int)  call void Program::GoOn()  ret
    }
    .method static void BesidePhoenix() {
        ldftn void Program::FillBesidePhoenix()  call void Program::Catch(native int)  call void Program::GoOn()  ret
    }
    .method static void Wide() {
        ldftn void Program::FillWide()  call void Program::Catch(native int)  call void Program::GoOn()  ret
    }
    .method static void Deep() {
        ldftn void Program::FillDeep()  call void Program::Catch(native int)  call void Program::GoOn()  ret
    }
    .method static void Scratch() {
        ldftn void Program::FillScratch()  call void Program::Catch(native int)  call void Program::GoOn()  ret
    }
    .method static void MortalsThenText() {
        ldftn void Program::FillMortals()  call void Program::Catch(native int)  call void Program::GoOnWithText()  ret
    }

    // These keep what they took.
    .method static void Handles() {
        ldftn void Program::FillHandles()  call void Program::Catch(native int)  ret
    }
    .method static void Registrations() {
        ldftn void Program::FillRegistrations()  call void Program::Catch(native int)  ret
    }
    .method static void Interned() {
        ldftn void Program::FillInterned()  call void Program::Catch(native int)  ret
    }
    .method static void KeptList() {
        ldftn void Program::FillList()  call void Program::Catch(native int)  ret
    }
}
