pogo-replay 2
recording rules=2 ticks=421 finish=389 carrots=1 facing=0
identity name=course map=67a5a36218e57921 tuning=ac8ec022cf2013c9 inputs=8a491d3e5efca615 ode=bb85c73917633a6b
rules 2
# The clock runs on through a respawn: 60 lost ticks add half a second to the 2.73 s of a straight run.
level maps/course.map
mode custom
set tick_rate 120
set iterations 40
set friction 0.8
set contact_softness 1e-08
set contact_recovery 24
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set hold_push 3000
set hold_hidden 0.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set stomp_speed 22
set stomp_return 0.9
set stomp_return_plain 0.5
set surplus_keep 0.85
set throw_speed 16
set heavy_height 0.5
set heavy_weight 3
set heavy_throw 0.5
set float_fall 3
set float_wind 2
set lantern_radius 6
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 150
set upright_torque 30000

60 move=0,1
1 respawn move=0,1
360 move=0,1
expect events.respawn == 1
expect finish.time == 3.23 +- 0.02
expect always_true

event 1 bounce default
event 51 carrot 0
event 61 respawn
event 61 bounce default
event 129 bounce default
event 197 bounce default
event 197 checkpoint 0
event 265 bounce default
event 333 bounce default
event 389 finish
event 401 bounce default
pose rider position 0:0,0,0 1:0,0,0 10:0.38,0,0.37 21:0.83,0,0.67 32:1.29,0,0.8 43:1.75,0,0.76 54:2.21,0,0.55 60:2.46,0,0.37
pose rider position 61:0,0,0 70:0.38,0,0.37 81:0.83,0,0.67 92:1.29,0,0.8 103:1.75,0,0.76 114:2.21,0,0.55 124:2.63,0,0.22
pose rider position 129:2.83,0,0 138:3.21,0,0.37 149:3.67,0,0.67 160:4.13,0,0.8 171:4.58,0,0.76 182:5.04,0,0.55 192:5.46,0,0.22
pose rider position 197:5.67,0,0 206:6.04,0,0.37 217:6.5,0,0.67 228:6.96,0,0.8 239:7.42,0,0.76 250:7.88,0,0.55 260:8.29,0,0.22
pose rider position 265:8.5,0,0 274:8.88,0,0.37 285:9.33,0,0.67 296:9.79,0,0.8 307:10.25,0,0.76 318:10.71,0,0.55 328:11.13,0,0.22
pose rider position 333:11.33,0,0 342:11.71,0,0.37 353:12.17,0,0.67 364:12.63,0,0.8 375:13.08,0,0.76 386:13.54,0,0.55 396:13.96,0,0.22
pose rider position 401:14.17,0,0 410:14.54,0,0.37 421:15,0,0.67
check all 0 AIqJ.or*.IdWJFOTQAQZrHMe&ouomjIo-QT%STAqruV&sg%pKcdRQjEtwP&FOTUrs/z.ggnT%BIg.rL?Y@%Cy.KrUhesPUZqYdbTWFJcBnP;*cS!FHjzZBKZ
check all 40 cthYVdeFrFLsIvSDJvltATC!+tFvPy.??tC+m.mTnHysllkkU.DjibWnkO.PUkyCVn$e?lISO?/;MVV@Waqb+CzzWLzz@T*kTY%%XJFM.h*BsRft?tIgF+TY
check all 80 xQyghlre$MdW.z%imva!HrWJIBzRoZ+THIaLg$whkgcMtI;DgTNp;hRSQIQman-lex$yYptfamK?A!wyIfik+k-YHvSrzVwuyzBAMEed/V?QUfA!&NRCsrIL
check all 120 aHBGyh%iE;wqI./Qkinoe.T!YuY*EGSGqH.*$?y!net-?Qza%lz*aWgDLVUCjr;jEjJ?TnqEsSvMsUT*Ky?G@L;J-KNpjJJtqOJc.H$@;bXCHEosTKkXzmtN
check all 160 ijYHmstObvxLO+Is.jZrg;quFOdZH&QgR&TttWCFvX-;-ErcsLaISWVsJIK*oDt/qosiJHU.ViNVF;pJUXk$sV-nMjroE.ljVE?$em;hiiTrGf!aqlt/;e@A
check all 200 dc@y&S?AaNzObIWUGa!/-HEybgdRh&DeWHT+YnqJKq?VvngTO%iIm-qDgFbOwpQ@AqxpLSe!Fb$F$nmzvQhOVNm!PFJpKMvSEPWSDVS&!lPAiMSoJCa/@ctZ
check all 240 ?Y&DipwRJojdM@AOwoPcC@GSIYasON?GFdsl-B!/HRh!xnaXq%pYyI%u@e;NeUf-xkx*cGEuuitAZQfMBbDP%wHPanPPwv-i-;GpvSv&idPxCVO-sLAMy*jI
check all 280 Xgs@zVOLKsXXEe?bOZwNDmrKuEcCU;k?SW?fWaNccRK&w;PpF;%EiCyyP*QxrLbIf$Ip/SYRg@/zJoB?ZtV/+VWpiuipiY$P/V+kMvxFpSEG*RcsxLjRPfaW
check all 320 Q$imzsoZ&uPiy*+vciQpuHtMFFPnu;Vt+dQMoeoqZTJT;yQczGtt+e!BbiSaJB;JlbRafVBFJ&ZNXXJTv?GVY!fdqVabgae&*VaNMyQsIDBVFlGoBPEKD*Tl
check all 360 @wLvowKHtxZ/hChwlgeXFGeeJzw-CAcFRSAwA+GI$k-.Y?AcqUJ*Pd@ebuxi%bEtwai!%u.FYpsIjhzYFEIgbv&OV-Y@dcTz;SivgbUHbriF@ZpUAPWIq&ot
check all 400 R!SjEeDuqXfr*NCzTHhGF&T?QRQi+PDgRW/h!CdVdsNg?ywo?/SNsD!F?wY.PTmvtH
check input 0 qz59?z
check rider 0 mctTprAz+e.QAt%gLrY@1LUSTGS1&tH1.vF-vgDHek$yEYzRCP-Q.+jzyeoUoctTprAz+e.QAt%gLrY@1LUSTGS1&tH1.vF-vgDHek$yEYzRCP-Q.+jzyeoU
check rider 120 oGtH?k+OBhPLdgdkS-cSyTST+h-awOfzgZoLuOv*uC/p$rw-M+;PFHfxdAg*jBDNd&ldBLmDVhkFBTGL!Dztw;!tQWkp.VKRPQFhisUx$a;jyK@bt@S&SzB*
check rider 240 zC@AKiZtqAFw@P-j!m.GqhR?KO-CFHA.?&Qy%u%n$JKgaTAnjGm&I;PkeGi*qMDaTpo*Tw1VNS/M*om?mXRsl+ovlRfV/*N@./Mq+YoLmi*HB+MfwjwAPco@
check rider 360 yidaclPGNBXOv-YeTKIJMVOTbtx;.HLstehRv&tCqpq@F!KlaIPvwU;deIEtZ*
check timing 0 b*bKn1e/WCOwgy47PBIU?Jpi?P*Ve55PaJeiqG%WqE&q55X-wi*W&Dr%hnE55y$DV$pOdU%Xpo55MWCZrF.t.koAE55C-QgYpoua!nsa
check grabber 0 A
check race 0 CQ49I9q67g67I64q2G67M55e11R
end 30238f38f0ab9ead
